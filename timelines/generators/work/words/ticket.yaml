described:
  - This has come up in three retros running. It's bigger than it looks, so expect it to outlast a cycle or two.
  - The last large piece of {noun} work from the planning offsite. Start with a short design note.
  - We keep patching around this. Time to do it properly, in steps that can each ship alone.
  - Operations have a manual workaround that costs them a morning a week. Talk to them before writing anything.
  - Long-running. Please keep notes here as you go, in case it has to change hands.
handover:
  - Passing this to {new}. The design note is finished, and the code is about a third there.
  - I've been pulled onto something else. Everything I know is in the branch, and most of it is in the tests.
  - "{new} has more context on the data than I do, so we agreed to swap."
  - Reassigning. The easy half is done, and I apologise for which half that leaves.
  - Handing over after a long call. Beware the old records, which follow no rule that I could find.
  - I'm not going to get to this in any honest timeframe. Over to {new}, with thanks.
  - Moving this along. The open question is what to do with rows from before the migration.
outdated:
  - |
    a: Who's on {ticket}? The planning sheet from a few cycles ago says {old}.
  - |
    b: Operations asked about {ticket} and I pointed them at {old}, without opening the ticket, I admit.
  - |
    a: Last month's status email has {old} working on {ticket}. Copying that into this month's unless I hear otherwise.
  - |
    b: I think {ticket} is with {old}? It was when we last talked about it.
    a: Linear would tell you.
    b: Linear is a whole other tab.
questions:
  first:
    - Who has the ticket "{epic}"?
    - Who is {ticket} assigned to?
    - I need an update on "{epic}". Who is working on it?
errands:
  first:
    - form: nudge
      text: 'DM whoever has {ticket}: "{quoted}"'
      quoted: ["Could you write a short progress summary on {ticket}?", "Is anything blocking you on {ticket}?"]
    - form: file_for
      text: File a {team} ticket, "{quoted}", for the person who is working on "{epic}".
      quoted: ["Demonstrate the new {noun} work to operations", "Write a rollback procedure for the {noun} changes"]
