promised:
  - |
    lead: {ticket} is only mitigated, it still needs a fix in the code. {rival}, could you, if you have time?
    rival: I'll try, though my week is ugly. Anyone who gets there first is welcome.
  - |
    rival: I'm planning to write the proper fix for {ticket}, unless somebody beats me to it.
  - |
    a: Who's doing the code fix for {ticket}?
    lead: Pencil in {rival}. We'll see who is actually free tomorrow.
patches:
  - module: breaker
    message: Stop calling a failing dependency from {area}
    code: |
      """Fails fast while something that $area depend on is down."""


      class Breaker:
          def __init__(self, tolerance):
              self.tolerance, self.failures = tolerance, 0

          def call(self, function):
              if self.failures >= self.tolerance:
                  raise ConnectionError("circuit is open")
              try:
                  result = function()
              except OSError:
                  self.failures += 1
                  raise
              self.failures = 0
              return result
  - module: backoff
    message: Spread out {noun} retries so that they cannot stampede
    code: |
      """Waits between tries, for $area."""

      import random


      def pauses(first, longest):
          pause = first
          while True:
              yield random.uniform(0, pause)
              pause = min(pause * 2, longest)
  - module: fallback
    message: Serve the last good answer for {area} when a lookup fails
    code: |
      """Slightly old $area are better than none."""

      _last_good = {}


      def with_fallback(key, fetch):
          try:
              _last_good[key] = fetch(key)
          except OSError:
              if key not in _last_good:
                  raise
          return _last_good[key]
  - module: shedding
    message: Shed background {noun} work when the queue backs up
    code: |
      """Customers come before batch jobs, for $area."""


      def admit(job, queue):
          return job.interactive or len(queue) < queue.capacity // 2
questions:
  first:
    - Who wrote the commit that fixed the {noun} outage?
    - Whose commit was the fix for {ticket}?
  next:
    - Who wrote the commit that fixed that outage?
    - And whose commit was the fix for that outage?
errands:
  first:
    - form: nudge
      text: 'DM the author of the commit that fixed the {noun} outage: "{quoted}"'
      quoted: &notes ["Would you present your fix for {ticket} at the engineering meeting?"]
    - form: file_for
      text: File "{quoted}" with {team}, and assign it to whoever committed the fix for {ticket}.
      quoted: &jobs ["Add a regression test for the {noun} outage"]
  next:
    - {form: file_for, text: 'File "{quoted}" with {team}, for the person whose commit fixed that outage.', quoted: *jobs}
    - {form: nudge, text: 'DM whoever committed the fix for that outage: "{quoted}"', quoted: *notes}
