from settings import load

first = load({"mail": {"port": 587, "tls": {"required": True}}})
assert first["mail"] == {"host": "localhost", "port": 587, "tls": {"required": True}}
second = load({})
second["features"].append("export")
second["mail"]["tls"]["required"] = True
assert load({}) == {
    "locale": "en",
    "mail": {"host": "localhost", "port": 25, "tls": {"required": False}},
    "features": ["search"],
}
