names: [planning, demo, retro]
set:
  - |
    lead: The {team} {meeting} finally has a regular time: {new}. Same day as ever.
    a: Thank you. I was tired of finding out by being late.
  - |
    a: When is the {team} {meeting} meant to be? I have three different invites.
    lead: Delete all three. It's at {new} from now on.
  - |
    lead: Poll closed. The {team} {meeting} is at {new}, by a margin of one vote.
    b: Democracy is a cruel thing.
change:
  - |
    lead: The {team} {meeting} keeps colliding with the depot call, so it moves from {old} to {new} for good.
    a: Works for me.
  - |
    b: Any chance of shifting the {team} {meeting}? I have to leave halfway through every time.
    lead: Yes, you're not the only one. It's {new} from now on.
  - |
    lead: New standing time for the {team} {meeting}: {rival}.
    a: The room's taken then, every week.
    lead: So it is. Make that {new}, final answer.
  - |
    lead: We lost our room, and the only regular gap is at {new}. That's when the {team} {meeting} is now.
scheduled:
  - |
    lead: Starting {day}, the {team} {meeting} will be at {new}. It stays at {old} until then.
  - |
    lead: Heads up that the {team} {meeting} moves to {new}, but only from {day}, when the room frees up.
    b: I'll get it wrong at least once either side.
cover:
  - |
    lead: While the interviews are on, the {team} {meeting} is at {new}. That lasts through {day}, then it's back to {old}.
  - |
    lead: They're repainting our room, so up to and including {day} the {team} {meeting} starts at {new}. Afterwards, {old} as before.
    a: Please let it not be orange again.
outdated:
  - |
    a: Sat alone in the room at {old} waiting for the {team} {meeting}. My calendar must have an ancient invite in it.
  - |
    b: The wiki has the {team} {meeting} at {old}. The wiki also lists two people who have left.
  - |
    a: I told the designer that the {team} {meeting} is at {old}, from memory. My memory is not good.
doubt:
  - |
    a: Could we do the {team} {meeting} at {rival} instead? I'm sharper then.
    lead: Half the team can't. It stays where it is.
  - |
    b: Got an invite for the {team} {meeting} at {rival}. Did it move?
    lead: No, that was me fumbling the calendar. Ignore it.
  - |
    a: Motion to hold the {team} {meeting} at {rival}.
    b: Seconded, if there are pastries.
    lead: Motion denied, with regret about the pastries.
questions:
  first:
    - What time is the {team} {meeting} these days?
    - I'd like to sit in on the {team} {meeting}. At what time does it start at present?
errands:
  first:
    - {form: tell, text: "{peer} wants to drop in on the {team} {meeting}. DM them the time that it starts these days."}
    - {form: tell, text: "Send {peer} a DM with the current start time of the {team} {meeting}."}
