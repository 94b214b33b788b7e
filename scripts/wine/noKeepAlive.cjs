// Preloaded under Wine 8, which fails any TCP connection that asks for keep-alive.
// @ts-expect-error: Node's own handle, below `Socket.setKeepAlive`, which a connection's options bypass.
process.binding('tcp_wrap').TCP.prototype.setKeepAlive = () => 0;
