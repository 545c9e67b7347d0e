"""Prints how many cases passed and how many failed, given the JSON log of `meson test`."""

import json
import re
import sys

passed = failed = 0
with open(sys.argv[1]) as log:
    for program in map(json.loads, log):
        output = program.get("stdout") or ""
        good = len(re.findall(r"^ok \d", output, re.MULTILINE))
        bad = len(re.findall(r"^not ok \d", output, re.MULTILINE))
        # A program that lists no cases counts as one, and so does a crash between cases.
        passed += max(good, program["result"] == "OK")
        failed += max(bad, program["result"] not in ("OK", "SKIP"))
print(passed, failed)
