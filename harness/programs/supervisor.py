"""Stands between worldreplay and a program on Linux: it confines the program, and ends all that the program started.

Run as `python -I -S supervisor.py PLAN COMMAND...`, so it imports nothing of worldreplay. The supervisor stays outside
the sandbox. It adopts every orphan, so a child that detaches itself is still its own to end.
"""

import ctypes
import json
import os
import signal
import sys

_PR_SET_PDEATHSIG, _PR_SET_CHILD_SUBREAPER = 1, 36
_CLONE_NEWNS, _CLONE_NEWIPC, _CLONE_NEWUSER = 0x20000, 0x8000000, 0x10000000
_MS_RDONLY, _MS_BIND, _MS_REC, _MS_SLAVE = 0x1, 0x1000, 0x4000, 0x80000
_CAPABILITY_VERSION, _CAP_DAC_OVERRIDE = 0x20080522, 1
_SIGNALS = {signal.SIGCHLD, signal.SIGTERM, signal.SIGHUP, signal.SIGINT}

_libc = ctypes.CDLL(None, use_errno=True)


def main(plan_path: str, *command: str) -> None:
    with open(plan_path) as file:
        plan = json.load(file)
    signal.pthread_sigmask(signal.SIG_BLOCK, _SIGNALS)
    _call("prctl", _PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    _call("prctl", _PR_SET_PDEATHSIG, signal.SIGTERM, 0, 0, 0)
    if os.getppid() != plan["parent"]:
        sys.exit(1)
    if (child := os.fork()) == 0:
        with open(plan["failure"], "w") as failure:  # It closes unwritten when the program starts.
            try:
                os.setsid()
                if plan["rules"] is not None:
                    _confine(plan["rules"], plan["library"], plan["namespaces"])
                _become(command)
            except Exception as error:
                failure.write(getattr(error, "strerror", None) or str(error))
        os._exit(127)
    status = _wait_for(child)
    _end_all(child)
    os._exit(128 - status if status < 0 else status)


def _confine(rules: list[tuple[str, str]], library: str, namespaces: bool) -> None:
    sys.path.append(library)
    from landlockpy import AccessFS, AccessNet, Ruleset, Scope

    if namespaces:
        _enter_namespaces()
        rules = _mount(rules)
    with Ruleset(handled_net=AccessNet.NONE, scoped=Scope.SIGNAL | Scope.ABSTRACT_UNIX_SOCKET) as ruleset:
        read = AccessFS.READ_FILE | AccessFS.READ_DIR | AccessFS.EXECUTE
        write = ruleset.handled_fs & ~(AccessFS.MAKE_BLOCK | AccessFS.MAKE_CHAR)
        rights = {"list": AccessFS.READ_DIR, "read": read, "connect": read | AccessFS.RESOLVE_UNIX, "write": write}
        of_a_file = AccessFS.READ_FILE | AccessFS.WRITE_FILE | AccessFS.EXECUTE | AccessFS.TRUNCATE
        of_a_file |= AccessFS.IOCTL_DEV | AccessFS.RESOLVE_UNIX
        for path, access in rules:
            try:
                ruleset.allow_path(path, rights[access] if os.path.isdir(path) else rights[access] & of_a_file)
            except (FileNotFoundError, PermissionError):
                continue
        ruleset.restrict()
    _drop_privileges()


def _enter_namespaces() -> None:
    user, group = os.getuid(), os.getgid()
    if _libc.unshare(_CLONE_NEWNS | _CLONE_NEWIPC):
        _call("unshare", _CLONE_NEWUSER | _CLONE_NEWNS | _CLONE_NEWIPC)
        for name, line in {"setgroups": "deny", "uid_map": f"{user} {user} 1", "gid_map": f"{group} {group} 1"}.items():
            with open(f"/proc/self/{name}", "w") as file:
                file.write(line)
    _call("mount", None, b"/", None, _MS_REC | _MS_SLAVE, None)


def _mount(rules: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """Cover what is to be covered, and return the rules that are left for Landlock."""
    left = [(path, access) for path, access in rules if access != "cover"]
    for path in (os.fsencode(path) for path, access in rules if access == "cover"):
        try:
            if os.path.isdir(path):
                _call("mount", b"tmpfs", path, b"tmpfs", _MS_RDONLY, b"mode=0")
            else:
                _call("mount", b"/dev/null", path, None, _MS_BIND, None)
        except FileNotFoundError:
            continue
    if any(f"{path}/".startswith("/dev/shm/") for path, _ in left) or not os.path.isdir("/dev/shm"):
        return left
    # Python's locks and pools need it, and the machine's would carry files from one run to another.
    _call("mount", b"tmpfs", b"/dev/shm", b"tmpfs", 0, None)
    return [*left, ("/dev/shm", "write")]


def _drop_privileges() -> None:
    """Root could otherwise reach around the sandbox. It keeps only its way past files' modes, which Landlock bounds."""
    header, held = (ctypes.c_uint32 * 2)(_CAPABILITY_VERSION, 0), (ctypes.c_uint32 * 6)()
    _call("capget", header, held)
    kept = held[1] & 1 << _CAP_DAC_OVERRIDE
    _call("capset", header, (ctypes.c_uint32 * 6)(kept, kept))


def _become(command: tuple[str, ...]) -> None:
    for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored_by_python, signal.SIG_DFL)
    signal.pthread_sigmask(signal.SIG_SETMASK, ())
    os.execv(command[0], command)


def _wait_for(child: int) -> int:
    """Its exit code, once it has ended or the supervisor is told to end it."""
    while signal.sigwait(_SIGNALS) == signal.SIGCHLD:
        while (ended := os.waitpid(-1, os.WNOHANG))[0]:
            if ended[0] == child:
                return os.waitstatus_to_exitcode(ended[1])
    return -signal.SIGKILL


def _end_all(group: int) -> None:
    """Each process that ends hands its children to the supervisor, so this goes on until there are none."""
    _libc.killpg(group, signal.SIGKILL)
    try:
        while True:
            if not os.waitpid(-1, os.WNOHANG)[0]:
                for child in _children():
                    _libc.kill(child, signal.SIGKILL)
                signal.sigtimedwait({signal.SIGCHLD}, 0.05)
    except ChildProcessError:
        return


def _children() -> list[int]:
    found = []
    for name in filter(str.isdigit, os.listdir("/proc")):
        try:
            with open(f"/proc/{name}/stat", "rb") as status:
                if int(status.read().rpartition(b")")[2].split()[1]) == os.getpid():
                    found.append(int(name))
        except (OSError, IndexError):
            continue
    return found


def _call(function: str, *arguments: object) -> None:
    if getattr(_libc, function)(*arguments):
        raise OSError(ctypes.get_errno(), f"{function}: {os.strerror(ctypes.get_errno())}")


if __name__ == "__main__":
    main(*sys.argv[1:])
