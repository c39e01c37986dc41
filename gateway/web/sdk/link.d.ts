/** The browser's `WebSocket`, or that of the package `ws`. */
export type WebSocketClass = new (url: string) => {
    send(text: string): void;
    close(): void;
};
/** What a link tells its owner. */
export interface LinkListener<Frame> {
    opened(): void;
    heard(frame: Frame): void;
    lost(): void;
}
/** Connects at once, and again after each loss until it is closed. */
export declare class Link<Frame> {
    #private;
    private readonly url;
    private readonly socketClass;
    private readonly probe;
    private readonly listener;
    isOpen: boolean;
    /** Sets the next pause. The owner resets it, since a socket that opens may still be of no use. */
    failures: number;
    constructor(url: string, socketClass: WebSocketClass, probe: () => Promise<boolean>, listener: LinkListener<Frame>);
    send(frame: object): void;
    /** Checks now that the connection is alive, or cuts short the pause before the next attempt. */
    wake(): void;
    /** Gives up this connection, and makes another after a pause. */
    reconnect(): void;
    close(): void;
}
