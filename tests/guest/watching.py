"""What the input tests share: `flipcade inputs` as a witness, and ways to slow the program."""

import re
import signal
import subprocess
import tempfile

from vcab import PROJECT, Description, GuestTestCase


def tapped(*actions):
    return [f"{action} {edge}" for action in actions for edge in ("pressed", "released")]


class Watching(GuestTestCase):
    def watch(self, arguments="", env=None):
        self.fence = self.guest.plug(Description("Fence", keys=["KEY_F11"]))
        self.inputs = self.guest.start(f"flipcade inputs {arguments}", env)
        self.inputs.wait_for("^Watching")
        self.taken = len(self.inputs.stdout)

    def plug(self, description):
        device = self.guest.plug(description)
        self.inputs.wait_for(f"^{device.node}: [0-9a-f]{{4}}:")
        return device

    def replug(self, device):
        device.replug()
        self.inputs.wait_for(f"^{device.node}: [0-9a-f]{{4}}:")

    def lines(self, pattern=r"p\d "):
        """What was printed since the last call.

        Once all its threads sleep the program has read every device, and once no timer runs it
        holds back no key. A key on a device of its own then shows that the output has arrived. The
        key alone could overtake another device.
        """
        rest = "while grep -h ^State: task/*/status | grep -qv sleeping; do :; done"
        self.guest.run(f"cd /proc/{self.inputs.pid}; {rest}; "
                       f"while grep -qs '^it_value:.*[1-9]' fdinfo/*; do :; done; {rest}")
        for value, edge in (1, "pressed"), (0, "released"):
            self.fence.emit(("EV_KEY", "KEY_F11", value))
            self.inputs.wait_for(f"^p1 overlay {edge}")
        printed = self.inputs.stdout
        fresh, self.taken = printed[self.taken:].splitlines(), len(printed)
        return [line for line in fresh if re.match(pattern, line) and "overlay" not in line]

    def preloading(self, name):
        """The environment that preloads a C file of this folder."""
        with tempfile.NamedTemporaryFile() as library:
            subprocess.run(["cc", "-shared", "-fPIC", "-o", library.name,
                            PROJECT / f"tests/guest/{name}.c"], check=True)
            self.guest.put(library.name, f"/tmp/{name}.so")
        return {"LD_PRELOAD": f"/tmp/{name}.so"}

    def freeze(self, process):
        """Stops all the program's threads, until it gets SIGCONT."""
        process.signal(signal.SIGSTOP)
        self.guest.run(f"while grep -h ^State: /proc/{process.pid}/task/*/status "
                       "| grep -qv stopped; do :; done")

    def stall(self, process):
        """Stops the program's main thread alone, until the returned process is stopped."""
        self.guest.put_program(PROJECT / "tests/guest/stall_thread.c")
        staller = self.guest.start(f"stall_thread {process.pid}")
        staller.wait_for("stalled")
        return staller
