export const LEVELS = [["easy", "Easy computer"], ["normal", "Normal computer"], ["expert", "Expert computer"]];
