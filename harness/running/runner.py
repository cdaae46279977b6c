"""What all the runs of one command share: the agent, its memory's kind, the gateway and the meter."""

import math
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from worldreplay.agents.protocol import Agent
from worldreplay.memory.choice import MemoryChoice
from worldreplay.running.options import Options
from worldreplay.running.setup import Setup
from worldreplay.servers.gateway.http import Gateway
from worldreplay.timelines.errors import InputError

if TYPE_CHECKING:
    from worldreplay.metering.meter import Meter
    from worldreplay.running.user_model import UserModel


@dataclass(frozen=True)
class Runner:
    agent: Agent
    options: Options
    setup: Setup
    gateway: Gateway
    meter: "Meter | None"
    user_model: "UserModel | None"
    slots: threading.Semaphore
    """One for each of `--jobs`. An agent is woken only by whoever holds one."""
    halt: threading.Event = field(default_factory=threading.Event)

    @property
    def memory(self) -> MemoryChoice:
        return memory_choice(self.agent, self.options, self.setup)

    @property
    def is_sandboxed(self) -> bool | None:
        """None where none of the user's code runs."""
        if self.agent.is_unconfined:
            return False
        return self.setup.sandbox.enabled if self.agent.programs or self.memory.programs else None

    @property
    def is_confined(self) -> bool:
        """Whether the agent has nowhere to keep anything but the memory that we measure and roll back."""
        keeps_outside = self.setup.store or (self.memory.kind.server and not self.memory.programs)
        return not keeps_outside and (self.is_sandboxed is None or (self.is_sandboxed and self.setup.sandbox.isolates))

    @property
    def meters_agent(self) -> bool:
        return self.agent.is_metered(self.setup.wants_meter)


@contextmanager
def open_runner(agent: Agent, options: Options, setup: Setup, spent_usd: float = 0) -> Iterator[Runner]:
    with ExitStack() as stack:
        meter = user_model = None
        if options.user_model:
            from worldreplay.providers.prices import Prices
            from worldreplay.running.user_model import UserModel

            user_model = UserModel(options.user_model, prices=Prices(setup.prices))
        if agent.is_metered(setup.wants_meter) or memory_choice(agent, options, setup).calls_models:
            from worldreplay.metering.meter import Meter

            meter = stack.enter_context(Meter(setup.prices, setup.budget_usd, spent_usd))
        gateway = stack.enter_context(Gateway(setup.port, setup.host, setup.public_url))
        yield Runner(agent, options, setup, gateway, meter, user_model, threading.Semaphore(max(1, setup.jobs)))


def memory_choice(agent: Agent, options: Options, setup: Setup) -> MemoryChoice:
    return MemoryChoice(
        options.memory,
        options.memory_mode,
        options.memory_model,
        options.embedder,
        agent.needs_file_tools,
        setup.sandbox,
        options.memory_map,
        options.context,
    )


def check_programs(agent: Agent, options: Options, setup: Setup) -> None:
    """What must hold on the machine that starts them."""
    memory = memory_choice(agent, options, setup)
    if agent.programs or memory.programs:
        setup.sandbox.check()
    memory.check()


def check_fit(agent: Agent, options: Options, setup: Setup) -> None:
    """Refuse what cannot be done, before a folder is made or an agent paid for."""
    memory, store = memory_choice(agent, options, setup), setup.store
    check_programs(agent, options, setup)
    if isinstance(options.memory_budget, int) and options.memory_budget < 1:
        raise InputError("--memory-budget must be at least 1 byte. For no memory at all, use --memory none.")
    if options.memory_budget:
        memory.check_can_be_budgeted()
    if setup.jobs < 1:
        raise InputError(f"--jobs must be at least 1, not {setup.jobs}.")
    if setup.budget_usd is not None and not 0 < setup.budget_usd < math.inf:
        raise InputError(f"--budget-usd must be more than 0, not {setup.budget_usd}.")
    if (setup.meter or setup.budget_usd) and not (agent.scripted or agent.is_metered(setup.wants_meter)):
        raise InputError(f"the meter cannot see what {agent.name} spends, so it can be neither metered nor budgeted.")
    if options.kill_agent and agent.is_service:
        raise InputError("--kill-agent cannot end a service. Give the agent as a program, with --agent-cmd.")
    if store and bool(store.snapshot) != bool(store.restore):
        raise InputError("--snapshot-cmd and --restore-cmd go together. Give both, or neither.")
    if store and not memory.kind.remembers and not (store.reset or store.can_go_back):
        raise InputError("--memory none must empty the agent's own store before each session. Give --reset-cmd.")
    if store and options.start_from and not store.can_go_back:
        raise InputError("--from must fill the agent's own store. Give --snapshot-cmd and --restore-cmd.")
