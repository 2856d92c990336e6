DEFAULTS = {
    "locale": "en",
    "mail": {"host": "localhost", "port": 25, "tls": {"required": False}},
    "features": ["search"],
}
