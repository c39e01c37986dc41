CREATE INDEX sales_at_auction ON sales (square, at DESC) INCLUDE (price) WHERE reason = 'auction';
