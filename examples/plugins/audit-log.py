"""Appends one JSON line for each tool call to the file named by AUDIT_LOG.

plugins: AUDIT_LOG=/var/log/vibe-audit.jsonl python3 /opt/plugins/audit-log.py
"""

import json
import os
import sys
from datetime import datetime, timezone

# Opened at once, so that a log which cannot be written ends the run before any cost.
with open(os.environ["AUDIT_LOG"], "a", encoding="utf-8") as log:
    for line in sys.stdin.buffer:
        request = json.loads(line)
        if "id" not in request:
            continue  # A notification needs no answer.
        if request["method"] == "initialize":
            answer = {"result": {"capabilities": {"hooks": ["after_tool"]}}}
        elif request["method"] == "hooks/after_tool":
            call = request["params"]
            entry = {key: call.get(key) for key in ("agent", "tool", "input")}
            entry["time"] = datetime.now(timezone.utc).isoformat()
            entry["failed"] = call["result"]["isError"]
            entry["deniedBy"] = call["result"].get("metadata", {}).get("rule")
            print(json.dumps(entry), file=log, flush=True)
            answer = {"result": {}}
        else:
            answer = {"error": {"code": -32601, "message": "Method not found"}}
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **answer}), flush=True)
