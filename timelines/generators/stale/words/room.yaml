# Where a recurring meeting is held.
type: choice
subjects: meetings
place: office
values: [Juniper, Larch, Sequoia, Tamarack, Banyan, Sycamore, Baobab, Magnolia]
stated:
  - "After a brief turf war, {subject} gets {value}."
  - "The door sign is up, so it's official. {Subject} meets in {value}."
  - "I've reserved {value} for {subject} until the end of time, or as far as the calendar goes."
  - "I've got us a standing booking: {subject} is in {value}."
  - "{Subject} lives in {value}. It's the one whose screen works on the first try."
  - "No more wandering the corridor. {value} is ours for {subject}, every time."
  - "Facilities came through, and {subject} has {value} on a recurring booking."
  - "For those who asked where {subject} happens: {value}. Bring your own marker."
floated:
  - "Would {value} suit {subject}? It has the chairs that don't sink."
  - "Random thought on the stairs: {subject} in {value}?"
  - "Has anyone considered {value} for {subject}? It's the only room with a window that opens."
  - "Any appetite for holding {subject} in {value}? The light's better."
  - "I noticed {value} is usually empty. Worth putting {subject} there?"
  - "Is it true {subject} is going to be in {value}? I overheard something by the printer."
  - "Petition to have {subject} in {value}, purely because it's nearer my desk."
changed:
  - "Our room is being turned into a podcast studio, of all things. {Subject} has moved to {value} for good."
  - "Swapped rooms with the finance lot, so it's {value} for {subject} from here on."
  - "We lost our room to the sales team, so {subject} is in {value} from now on."
  - "{Subject} has outgrown its room. New home is {value}, starting with the next one."
  - "Permanent room change for {subject}: {value}. I've given up on the air conditioning in the other one."
  - "Rebooked the whole series. You'll find {subject} in {value} now."
reverted:
  - "The new room for {subject} has an echo like a swimming pool. We're going back to the one we had before."
  - "Good news, we got our old room back for {subject}. Ignore my last announcement."
  - "Turns out I double-booked the new room, so {subject} returns to where it used to be. For good."
temporary:
  - "They're redoing the carpet, so {subject} is in {value} through {until}. Usual room after that."
  - "The auditors have our room until {until}. Up to then {subject} is in {value}, and then we move back."
  - "Short exile: {subject} meets in {value} until {until}, while the wall gets replastered."
echoed:
  - "I told a visitor {subject} was in {value}, then realized I haven't been in weeks and have no idea."
  - "My ancient calendar entry has {subject} in {value}, though that thing hasn't synced in weeks."
  - "Haven't made it to {subject} for a couple of months. Last time I went it was in {value}."
  - "There's a curling printout in the kitchen that puts {subject} in {value}. Who maintains that?"
questions:
  - "Which room is {subject} in?"
  - "I'm dropping in on {subject} this week. Where do I go?"
  - "Where does {subject} meet?"
actions:
  - ask: "{asker} is coming to {subject} this week. DM them the room."
  - ask: "Send {asker} a DM saying which room {subject} is in. They're setting up the screen for this week's."
  - ask: "{asker} is bringing a guest to {subject} this week and asked me where it is. Answer by DM, please."
premises:
  - "{asker} is joining {subject} this week and has never been to {value}. DM them the room and the start time."
  - "Since {subject} is in {value}, {asker} can wheel the whiteboard over. DM them where and when it is this week."
  - "I'll meet {asker} outside {value} before {subject} this week. Send them a DM with the room and when it starts."
