floated:
  - |
    a: Nobody is down for {noun} bugs at the moment, are they? Could that be {rival}?
    lead: Nobody is. I'm not naming anyone until I've seen the workload, so leave it open.
  - |
    a: Three {noun} reports sat unread all week. I nominate {rival}, who is conveniently not online.
    lead: Ha. It does need a name against it, but I haven't picked one yet.
  - |
    b: Support asked who they should send {noun} problems to and I nearly said {rival}. Is that right?
    lead: No, that seat is still empty. I'll announce it here when it isn't.
  - |
    rival: I wouldn't mind being the contact for {noun} bugs, if it's going spare.
    lead: It is going spare, and thank you, but let me talk to a couple of people before I decide anything.
set:
  - |
    lead: Bugs in {area} have been landing on whoever looks up first. From today they go to {new}.
    new: Fine by me. I'll read through the open ones this afternoon.
  - |
    a: Who do I bother about {area}? I've got a customer report and nowhere to put it.
    lead: Let's settle that now: {new} handles {noun} bugs.
    a: Perfect, forwarding.
  - |
    lead: One outcome from my one-to-ones: {new} is our first stop for anything broken in {area}.
    b: Good choice. Nobody else has read that code and stayed cheerful.
  - |
    lead: I promised support a single name for {noun} problems, and the name is {new}.
    new: Be gentle for the first week.
  - |
    new: As agreed with {lead} this morning, I'm picking up {noun} bugs. Send them over, however small.
    lead: Confirmed, and thanks for stepping up.
  - |
    lead: We can't keep treating {area} as everybody's job. {new}, it's yours: new reports come to you and you decide what happens to them.
    a: I have a little list ready.
  - |
    b: The {noun} queue has no one watching it and it shows.
    lead: Agreed. I've asked {new} to take it on, and got a yes. That starts now.
  - |
    lead: For the record, since it was only said out loud: reports about {area} belong with {new}.
change:
  - |
    lead: {old} has carried {area} for long enough. {new} takes the bugs from today.
    old: I'll miss almost none of it. Notes are on their way.
  - |
    old: I've handed {noun} bugs over to {new}, with {lead}'s blessing. Please stop tagging me, lovely as it was.
    lead: That's right, effective now.
  - |
    lead: Small reshuffle. Anything broken in {area} now goes to {new}.
    a: Including what's already open?
    lead: Open tickets stay where they are. This is about new ones.
  - |
    lead: {rival} is taking over {noun} bugs as of this morning.
    rival: Am I? First I've heard of it.
    lead: Sorry, wrong name, too many tabs open. It's {new}.
  - |
    a: Is {old} still the person for {area}? My last two pings went unanswered.
    lead: Not any more, and I should have posted it. It's {new} from here on.
  - |
    lead: I want more than one of us to understand {area}, so I'm rotating it. {new} has the bug queue now.
    b: Sensible. The bus factor there was keeping me up.
  - |
    lead: It came down to {new} or {rival} for {noun} bugs. I've gone with the first, purely on who has room this quarter.
    a: Starting when?
    lead: Right away.
  - |
    new: Just finished the {noun} handover with {old}, so those bugs are mine now. I understood about two thirds of it.
    lead: That's above average. Thanks, both.
  - |
    lead: Change of contact for {area}: write to {new}. I've told the support desk as well.
  - |
    old: I can't do the migration work and keep up with {noun} reports. Something has to give.
    lead: Then let go of the reports. {new} will take them, starting today, and for good.
scheduled:
  - |
    lead: Advance notice: {new} takes over {noun} bugs on {day}. Until then it's {old} as usual.
    a: Noted, thanks for the warning.
  - |
    lead: From {day}, {area} will be with {new}. Not before, please. {old} keeps the queue while they do the handover.
  - |
    a: I hear {area} are changing hands?
    lead: They are, but not until {day}. That's the day {new} starts on the bugs; {old} has them in the meantime.
  - |
    lead: {old} asked for a change of scenery, so {noun} bugs move to {new} starting {day}.
    b: End of an era.
cover:
  - |
    lead: {old} is heads-down on the audit, so {new} is covering {noun} bugs through {day}. After that it goes back.
    new: I'll keep the seat warm.
  - |
    lead: Temporary arrangement for {area}: send bugs to {new} up to and including {day}, then to {old} again.
    a: Setting myself a reminder, because I will forget.
  - |
    a: {old} is on loan to the data team, so who gets {noun} bugs?
    lead: {new}, but only for the loan. Its last day is {day}, and then things are as they were.
  - |
    lead: I'm giving {old} a break from interruptions. {new} stands in on {noun} bugs until the end of {day}, no longer.
withdrawn:
  - |
    lead: I've taken {old} off {noun} bugs and I don't have a replacement yet. For now nobody holds them.
    a: That's going to hurt.
    lead: I know. Working on it.
  - |
    lead: As of today {area} have no named contact. {old} has stepped back, and I'd rather leave a gap than volunteer someone.
reorganised:
  - "lead: Bugs in {area} move from {old} to {new}."
  - "lead: {new} inherits the {noun} queue, as of now."
  - "lead: For {area}, your new first stop is {new}."
  - "lead: {old} lets go of {noun} bugs and {new} picks them up."
  - "lead: Reports about {area} go to {new} under the new shape."
outdated:
  - |
    a: Found a weird one in {area}. The onboarding doc says {old} handles those, though it also says we still use Jenkins.
  - |
    b: Support's cheat sheet has {old} down for {noun} bugs. No idea when anyone last touched that sheet.
    a: Not recently, judging by the logo.
  - |
    a: Catching up after ages in another project. Last I knew, {noun} bugs went to {old}, so that's what I told the new analyst.
  - |
    b: My old notes say "{area}: ask {old}". Posting here in case I've missed a memo.
    a: You may have. Scroll up when you get a minute.
  - |
    a: A depot manager just emailed {old} about {area}, out of habit I suppose.
    b: They'll be doing that for years.
  - |
    b: The slide from the last all-hands lists {old} as the contact for {area}. I'm reusing it as it is unless someone objects.
    lead: Those slides are out of date in several places, please don't.
  - |
    a: The alert for {area} still says "escalate to {old}". Somebody hard-coded that a while back.
  - |
    b: I always think of {area} as {old}'s patch, from back when we built it together.
doubt:
  - |
    a: Would it make sense for {rival} to take {noun} bugs? Half of them touch the same tables anyway.
    lead: I see the logic, but no. I'm leaving it as it is.
  - |
    b: Someone at lunch said {rival} is getting {area}. True?
    lead: Not true. If that changes you'll hear it from me.
  - |
    rival: Happy to take {noun} bugs off anyone's hands, I've been in that code all week.
    lead: Kind of you, but I need you where you are. No change.
  - |
    a: Proposal: move {noun} bugs to {rival} and free up some time for the roadmap.
    b: I'd be against. We only just got used to the present arrangement.
    lead: So would I. Not doing it.
  - |
    b: I've told finance that {rival} is the contact for {area}. That was a guess, to be honest.
    lead: A wrong one, I'm afraid. Could you write back to them?
  - |
    a: {rival} fixed a {noun} thing yesterday, so I assume those bugs all go there now?
    lead: That was a one-off favour. Nothing has moved.
  - |
    head: Should {rival} be handling {noun} bugs? Asking, not telling.
    lead: We looked at it and decided against.
    head: Your call. Carry on.
announced:
  - |
    head: We're changing the shape of the teams a little, starting today: {moves}. Leads will post what that means for each queue.
    a: Sad to leave, glad to arrive. I'm keeping my desk.
    b: Does this come with a new laptop sticker?
  - |
    head: The reorganisation you've all heard rumours of is smaller than the rumours. {moves}. That's the whole of it, and it takes effect now.
    b: Looking forward to breaking a different codebase.
  - |
    head: To spread knowledge around, a few people switch teams today. {moves}. Please give them a fortnight before you expect miracles.
    a: A month would be safer.
    head: A month, then.
briefed:
  - "lead: What today's reorganisation means for {team}: any queue that changes hands will be listed in this thread. All else stays put."
  - "lead: You'll have seen the news about the team moves. I'll post any handovers under this message."
  - "lead: Reorg thread for {team}. If an area isn't mentioned below, nothing about it changes."
  - "lead: We lose one and gain one today. Watch this thread for who picks up what."
questions:
  first:
    - Who handles {noun} bugs right now?
    - Support has a problem with {area}. Who is the contact for those bugs today?
    - Who should a new bug in {area} go to at the moment?
    - If something breaks in {area} today, whose queue is that?
  next:
    - And who handles the bugs in that area right now?
    - Who would a new bug in that same area go to today?
errands:
  first:
    - {form: file_for, text: 'File a {team} ticket, "{quoted}", and give it to whoever handles {noun} bugs.'}
    - {form: file_for, text: 'New one from support: "{quoted}". Put it in Linear under {team}, assigned to the contact for {noun} bugs.'}
    - {form: assign, text: "{issue} is a bug in {area} and nobody has it. Assign it to the person who handles those."}
    - {form: assign, text: "Please assign {issue} to whoever takes {noun} bugs."}
    - {form: nudge, text: 'DM the person who handles {noun} bugs: "Customer report for you: {quoted}."'}
  next:
    - {form: file_for, text: 'Also file "{quoted}" with {team}, for whoever handles the bugs in that area.'}
    - {form: assign, text: "{issue} is in that same area. Assign it to the person who handles its bugs."}
