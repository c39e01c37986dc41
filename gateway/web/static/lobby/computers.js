export const LEVELS = [
  ["easy", "Easy computer"],
  ["normal", "Normal computer"],
  ["expert", "Expert computer"],
];

export const COMPUTER_NAMES = ["Hazel", "Otto", "Mabel", "Felix", "Ivy", "Rufus", "Opal", "Silas"];
