"""The virtual cabinet: Debian's kernel and a small root in QEMU, with flipcade installed."""

import shlex
import shutil
import socket
from pathlib import Path
from signal import SIGKILL
from typing import Mapping, Optional, Sequence, Union

from . import initramfs, product, root
from .agent import Agent, Process
from .cache import Argument, CabinetError, run
from .kernel import USUAL_SERIES, kernel
from .machine import Machine
from .uinput import Description, InputDevice
from .waiting import PATIENCE

Command = Union[str, Sequence[str]]

KERNEL_ARGUMENTS = ["console=ttyS0", "quiet", "panic=-1"]
# Left out of an ordinary guest. All but the first skip work that takes seconds when emulated.
TRIMMING_ARGUMENTS = [
    "vt.global_cursor_default=0",
    "mitigations=off", "nokaslr", "cryptomgr.notests", "no_timer_check", "tsc=reliable",
    "lsm=capability", "audit=0", "init_on_alloc=0", "rcupdate.rcu_expedited=1",
    "initcall_blacklist=trace_eval_init,tracer_init_tracefs,ftrace_check_for_weak_functions,"
    "init_kprobe_trace,init_ima,init_evm,load_system_certificate_list,slab_sysfs_init,"
    "bpf_rstat_kfunc_init,bpf_prog_test_run_init,bpf_tcp_ca_kfunc_init,cubictcp_register,"
    "kfunc_init,bpf_key_sig_kfuncs_init",
]
ENVIRONMENT = {
    "PATH": "/usr/local/bin:/usr/sbin:/usr/bin:/usr/local/busybox",
    "HOME": "/root",
    "STATE_DIRECTORY": "/var/lib/flipcade",
}


class Guest(Machine):
    """docs/testing.md describes the options."""

    def __init__(self, devices: Sequence[str] = (), *, modules: Sequence[str] = (),
                 blacklist: Sequence[str] = (), kernel_arguments: Sequence[str] = (),
                 qemu_options: Sequence[str] = (), sound: bool = False, systemd: bool = False,
                 state_disk: bool = False, keep_root: bool = False,
                 install: bool = True, cpus: Optional[int] = None, kernel: str = USUAL_SERIES,
                 ordinary: bool = False, firmware: str = "bios",
                 packages: Sequence[str] = ()) -> None:
        super().__init__(firmware)
        self.emulator = "tcg"  # Its processors must really run at once, so boot() tries again.
        self.devices = list(devices)
        self.modules = list(modules)
        self.blacklist = list(blacklist)
        self.kernel_arguments = list(kernel_arguments)
        self.qemu_options = ["-m", "512", "-smp", str(cpus or (2 if ordinary else 1)),
                             *qemu_options]
        self.systemd = systemd or ordinary
        self.ordinary = ordinary
        self.series = kernel
        self.packages = packages
        self.install = install
        self.sound_file = self.folder / "sound.wav"
        self._agent: Optional[Agent] = None
        if sound:
            self.qemu_options += ["-audiodev", f"wav,id=speaker,path={self.sound_file}"]
            self.devices += ["intel-hda,id=sound", "hda-output,audiodev=speaker"]
        self._disks = self._make_disks(keep_root, state_disk)

    def boot(self, tries: int = 3) -> "Guest":
        """Returns when commands can be run. A guest that is on has its plug pulled first."""
        self.pull_plug()
        ours, theirs = socket.socketpair()
        self._agent = agent = Agent(ours)
        with theirs:
            self.power_on([*self._boot_options(), *self._device_options(theirs.fileno())],
                          [theirs.fileno()])
        if agent.wait_until(lambda: agent.ready, 3 * PATIENCE):
            return self
        if "Oops: int3" in self.console() and tries > 1:
            return self.boot(tries - 1)
        raise CabinetError(f"the guest did not boot:\n{self.console()}")

    def pull_plug(self) -> None:
        super().pull_plug()
        if self._agent:
            self._agent.close()
            self._agent = None

    def start(self, command: Command, env: Optional[Mapping[str, str]] = None) -> Process:
        """Starts one program. A string is given to the shell's exec, so it may redirect."""
        return self._spawn("exec ", command, env)

    def run(self, command: Command, env: Optional[Mapping[str, str]] = None, *, check: bool = True,
            stdin: Union[str, bytes] = b"", timeout: float = PATIENCE) -> Process:
        """Runs a shell script or a list of arguments to its end, which must be a success."""
        process = self._spawn("", command, env)
        process.write(stdin)
        process.close_input()
        if process.wait(timeout) != 0 and check:
            raise process.failure("failed")
        return process

    def running(self) -> list[Process]:
        return self._agent.running() if self._agent and self._agent.connected else []

    def kill_all_but(self, spared: Sequence[Process]) -> None:
        for process in reversed(self.running()):
            if process not in spared:
                process.stop(SIGKILL)

    def read_bytes(self, path: str) -> bytes:
        return bytes(self.run(["cat", path]).stdout_bytes)

    def read(self, path: str) -> str:
        return self.read_bytes(path).decode()

    def write(self, path: str, content: Union[str, bytes]) -> None:
        folder = shlex.quote(str(Path(path).parent))
        self.run(f"[ -d {folder} ] || mkdir -p {folder}; cat >{shlex.quote(path)}", stdin=content)

    def put(self, source: Argument, path: str) -> None:
        self.write(path, Path(source).read_bytes())
        self.run(["chmod", f"{Path(source).stat().st_mode & 0o777:o}", path])

    def get(self, path: str, destination: Argument) -> None:
        Path(destination).write_bytes(self.read_bytes(path))

    def put_program(self, source: Path, *libraries: str) -> None:
        """Compiles a C file on the host and puts the program on the guest's path."""
        self.put(root.program(source, libraries), f"/usr/local/bin/{source.stem}")

    def plug(self, description: Description) -> InputDevice:
        """Returns when udev has seen the new device."""
        return InputDevice(self.start("vcab-uinput"), description)

    def _spawn(self, prefix: str, command: Command, env: Optional[Mapping[str, str]]) -> Process:
        assert self._agent, "the guest is off"
        line = command if isinstance(command, str) else shlex.join(command)
        variables = [f"{name}={value}" for name, value in {**ENVIRONMENT, **(env or {})}.items()]
        return self._agent.spawn(f"export {shlex.join(variables)}; cd /tmp; {prefix}{line}", line)

    def _make_disks(self, keep_root: bool, state_disk: bool) -> list[str]:
        root_disk = root.root_disk(self.series)
        disks = [f"file={root_disk},format=raw,snapshot=on"]
        if keep_root:
            changes = self.folder / "root.qcow2"
            run("qemu-img", "create", "-f", "qcow2", "-F", "raw", "-b", root_disk, changes)
            disks = [f"file={changes},format=qcow2"]
        if state_disk:
            root.state_disk(self.folder / "state.ext4")
            disks.append(f"file={self.folder / 'state.ext4'},format=raw")
        # A write reaches the host's file even so; only the host's own fsync is saved.
        return [f"{disk},cache=unsafe" for disk in disks]

    def _device_options(self, agent_port: int) -> list[str]:
        options = [*self.qemu_options, "-chardev", f"socket,id=agent,fd={agent_port}"]
        # The harness takes the last PCI slots, so a test's own devices count up from 00:02.0.
        devices = [*self.devices, "virtio-serial-pci,addr=1c,max_ports=2",
                   "virtserialport,chardev=agent"]
        for number, disk in enumerate(self._disks):
            options += ["-drive", f"if=none,id=disk{number},{disk}"]
            devices.append(f"virtio-blk-pci,drive=disk{number},addr={0x1d + number:x}")
        return options + [word for device in devices for word in ("-device", device)]

    def _boot_options(self) -> list[Argument]:
        init = "/lib/systemd/systemd" if self.systemd else "/usr/local/bin/vcab-init"
        arguments = [*KERNEL_ARGUMENTS, *([] if self.ordinary else TRIMMING_ARGUMENTS),
                     f"start={init}", *self.kernel_arguments]
        if "simpledrm" in self.modules:
            # Or one of the kernel's own fbdev drivers takes the screen first.
            arguments.append("initcall_blacklist=sysfb_init,simplefb_driver_init")
        if self.blacklist:
            arguments.append("modprobe.blacklist=" + ",".join(self.blacklist))
        sets_video_mode = any(argument.startswith("vga=") for argument in arguments)
        linux = kernel(self.series)
        image = linux.image if sets_video_mode or self.firmware != "bios" else linux.unpacked_image
        return ["-kernel", image, "-initrd", self._initramfs(), "-append", " ".join(arguments)]

    def _initramfs(self) -> Path:
        tree = self.folder / "initramfs"
        shutil.rmtree(tree, ignore_errors=True)
        initramfs.fill(tree, root.GUEST_FILES / "initramfs-init", root.boot_drivers(self.series))
        if self.packages:
            shutil.copytree(root.files_of(self.packages, self.series), tree / "overlay",
                            symlinks=True)
        if self.install:
            shutil.copytree(product.installed_tree(), tree / "overlay", symlinks=True,
                            dirs_exist_ok=True)
        device = ["boot_framebuffer"] if "simpledrm" in self.modules else []
        root.add_harness(tree / "overlay", ["evdev", "uinput", *device, *self.modules])
        initramfs.pack(tree, self.folder / "initramfs.cpio")
        return self.folder / "initramfs.cpio"
