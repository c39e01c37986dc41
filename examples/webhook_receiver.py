"""Prints each notice that a webhook delivers, once. WEBHOOK_SECRET is the `secret` from `POST /v1/webhooks`.

pip install standardwebhooks
WEBHOOK_SECRET=whsec_... python webhook_receiver.py [PORT]
"""

import os
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer

from standardwebhooks import Webhook, WebhookVerificationError

webhook = Webhook(os.environ["WEBHOOK_SECRET"])
seen: set[str] = set()  # A delivery may come twice. A real receiver keeps these in its database.


class Receiver(BaseHTTPRequestHandler):
    """Handles webhook deliveries."""

    def do_POST(self) -> None:
        """Verify the signature, and print the notice unless it is a repeat."""
        try:
            event = webhook.verify(self.rfile.read(int(self.headers["Content-Length"] or 0)), dict(self.headers))
        except (WebhookVerificationError, ValueError):
            self.send_error(401, "The signature is wrong, or too old")
            return
        if self.headers["webhook-id"] not in seen:
            seen.add(self.headers["webhook-id"])
            print(event["type"], event["data"], flush=True)
        self.send_response(204)
        self.end_headers()


with HTTPServer(("127.0.0.1", int(sys.argv[1]) if sys.argv[1:] else 9000), Receiver) as server:
    print(f"Listening on http://127.0.0.1:{server.server_port}", flush=True)
    server.serve_forever()
