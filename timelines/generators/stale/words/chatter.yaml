# Conversations that bear on no task. A letter leads each line and stands for its speaker, and {a} is that speaker's name.
work:
  - |
    a: Is main red for everyone or have I been singled out?
    b: Everyone. A test compares against today's date and today is apparently the wrong one.
    a: Freezing the clock in that file now. Give it [five|ten] minutes and rebase.
  - |
    a: A salon owner wrote in to say the week view is the first software she hasn't shouted at. Thought you'd all want that.
    b: Printing this and putting it above my desk.
    c: Can we ask what she shouts at? Could be a roadmap in there.
  - |
    a: Why does saving a note take [two|three] seconds on big accounts?
    b: We reload every appointment the client ever had, to update a little counter in the corner.
    a: Does anybody look at the counter?
    b: I hid it last spring and nobody's mentioned it.
  - |
    a: Looking for a reviewer. It's [600|900|1,200] lines but nearly all of them are deletions.
    b: My favorite genre. Send it over.
  - |
    a: Staging will be down for about [twenty|forty] minutes while I resize the disk.
    b: Could you hold off until I finish this screen recording? Two minutes.
    a: Go on then.
    b: Done, it's all yours. Only took four takes.
  - |
    a: Do we say "cancel" or "call off" when the business drops the appointment rather than the client?
    b: Cancel for both. We tested the other one and people thought it would phone somebody.
  - |
    a: I've been staring at a flaky test since breakfast. It fails one run in [nine|twelve|twenty], never on my machine.
    b: Does it sort by created time? Two rows in the same millisecond got me last month.
    a: It does. I could weep. Thank you.
  - |
    a: Trial conversions dipped last week and I can't see why. Nothing shipped near that funnel.
    b: Public holiday in two of our biggest regions. Same dip last year, to the day.
    a: Good, I'll stop composing my resignation letter.
  - |
    a: Reminder that "quick fix" is not a commit message.
    b: What about "quick fix 2"?
    a: I saw that one too, {b}.
  - |
    a: A customer has [4,000|7,500] services in their menu and wonders why the dropdown is slow.
    b: What on earth do they sell?
    a: Dog grooming. One entry for every breed and coat length.
    c: Honestly I respect it. I'll put a filter box on the list.
  - |
    a: Can someone sanity check my reading of the retry logic? I think a timeout makes us send the same thing twice.
    b: You're reading it right. The other end dedupes on the key, which is the only reason we've got away with it.
    a: I'll add a comment so the next person skips the cold sweat.
  - |
    a: New mockups for the settings page are up. I cut it from nine tabs to four.
    b: Much calmer. Where did opening hours go?
    a: Under Business, first thing on the page. Five of five testers found it.
  - |
    a: Who turned on debug logging in production? Not angry, only poorer.
    b: Me, on Tuesday, for what was going to be ten minutes. Off now. Sorry.
  - |
    a: I watched a receptionist use us for an hour yesterday. She never touched the mouse, and she had a phone on her shoulder the whole time.
    b: That explains every complaint about the modal stealing focus.
    a: Clips are in the research folder. The one at [twelve|eighteen] minutes is painful and everybody should see it.
  - |
    a: Is there a reason we store durations as text?
    b: There was. Nobody who knew it still works here.
    c: It was so someone could type "about an hour". I wish I were joking.
  - |
    a: The build is down to [six|seven] minutes from nineteen. We were installing the browsers three times.
    b: When am I supposed to make tea now?
  - |
    a: Prospect wants to know if we work offline.
    b: You can see today's schedule with no signal, but you can't change it. Please say exactly that and not "yes".
    a: I had already typed "yes". Deleting.
  - |
    a: Small win: support tickets about logging in are down by a third since we stopped hiding the show-password button.
    b: One line of CSS. I'd like that noted at review time.
  - |
    a: I'm about to rename a column that [forty|sixty] queries use. Talk me out of it.
    b: Add the new one, write to both for a week, then drop the old. Boring and you get to sleep.
    a: Fine. Boring it is.
  - |
    a: Did anyone else get paged at [3|4] this morning?
    b: Yes. Disk alert on a machine we switched off months ago. The monitor outlived it.
    a: Haunted. I've deleted the check.
  - |
    a: What do we do when two people grab the last slot in the same second?
    b: The database lets one through and the other gets a polite apology with the next three openings.
    a: Oh, that's nicer than I feared.
  - |
    a: Draft release notes are ready. I've translated "refactored the state layer" as "things are a bit faster".
    b: Are they?
    a: [Eight|Eleven] percent. I measured, for once.
  - |
    a: Our biggest competitor just shipped a redesign and their forum is on fire.
    b: No gloating. That was us two years ago.
    c: A little gloating, and then I'll tidy up the page on switching over.
  - |
    a: Does anybody still use the old analytics board? I want to delete it.
    b: I open it every Monday, feel vaguely informed, and close it.
    a: I'll take that as a no.
  - |
    a: Found a comment that says "temporary, remove after launch". It's older than my [nephew|dog|mortgage].
    b: Which launch?
    a: It doesn't say. I suppose that makes it technically still accurate.
  - |
    a: Pairing offer: I'm free this afternoon and know too much about query plans.
    b: Yes please. I have one that's fast for every account except the one that pays us most.
  - |
    a: The screen reader announces our close button as "times".
    b: Because it's a multiplication sign. Oh no.
    a: Adding labels to that and the six others like it.
  - |
    a: Can we stop calling them "users" in the interface? They're clients to our customers, and it confuses everybody.
    b: Agreed. I count [thirty-one|forty-four] places. I'll do it while the tests run.
  - |
    a: Postmortem for last week's slowdown is written. Short version: a cache expired everywhere at once.
    b: Really clear write-up. I liked that the timeline includes the twenty minutes we spent blaming DNS.
    c: It's tradition.
  - |
    a: How worried should I be about this deprecation warning?
    b: It's been threatening removal for three major versions. Mildly.
  - |
    a: A yoga studio is using the notes field as their entire accounting system.
    b: Is it working for them?
    a: Alarmingly well. They'd like it to do sums.
  - |
    a: The experiment on the shorter form is in. No difference at all, to two decimal places.
    b: Still useful. Keep the short one, since it's less to maintain.
  - |
    a: I can't reproduce the blank page report. Tried three browsers and a tablet.
    b: Ask whether they have a translation extension on. It rewrites the text nodes and the page falls over.
    a: That was it. How did you know?
    b: Scar tissue.
  - |
    a: Local setup took me [two days|a day and a half], so I've rewritten the instructions while the pain is fresh.
    b: Bless you. The old ones mention a tool that doesn't exist any more.
  - |
    a: Do we have a view on emoji in business names? One just broke the sort order.
    b: Our view is that it's their name and we should cope.
  - |
    a: Heads-up that I'm deploying the date picker change. If anything looks odd in the next hour, assume it's me.
    b: Looks fine from here. It even knows which day the week starts on.
  - |
    a: What's the difference between archived and inactive for a staff member?
    b: Inactive can't log in but shows in old reports. Archived is the same, but was written by a different person.
    a: Marvelous.
  - |
    a: Somebody canceled today and gave the reason "retiring, thank you for eleven good years".
    b: We've only existed for seven.
    c: I'm choosing to be touched anyway. Sending a card.
  - |
    a: Cloud bill is down [nine|fourteen] percent. It was mostly snapshots of snapshots.
    b: Can we spend the difference on a chair that doesn't squeak?
  - |
    a: I need a second opinion on an error message. Currently: "Something went wrong."
    b: What did go wrong?
    a: They picked a time that's already passed.
    b: Then I have a radical suggestion for what it could say.
  - |
    a: Is anyone attached to the confetti when you finish setup?
    b: Deeply.
    c: It does lock up older tablets for about four seconds.
    b: Less confetti, then. Not none.
  - |
    a: The linter upgrade wants to change [300|450] files. I'll merge it at the end of the day so it ruins as few branches as possible.
    b: Give me until four, I'm nearly out from under mine.
  - |
    a: Interviewed a candidate who found a real bug in our take-home exercise.
    b: Hire them, and also which bug?
    a: Leap years. Naturally.
  - |
    a: Why do we get a traffic spike at five to nine every morning?
    b: That's every front desk in the country turning on its computer.
    a: That's rather lovely, actually.
  - |
    a: I wrote up how we decide what goes in a patch release, since it came up twice this week.
    b: Read it. My only note is that "use judgment" is doing a lot of lifting in step three.
  - |
    a: The demo account has a client called Test Testerson with [900|1,400] no-shows, and a prospect just saw it.
    b: Did they laugh?
    a: They asked if we could block him.
  - |
    a: Anyone know why the print view cuts off Sundays?
    b: The page is seven columns wide and the margin is one of them. I have a fix on a branch somewhere.
  - |
    a: Survey's back. The most requested feature is one we already have.
    b: Recurring appointments?
    a: Recurring appointments. It's behind the three dots. Nobody presses the three dots.
  - |
    a: I'm going heads-down until tomorrow on the migration script. If it's on fire, call me. If it's only smoking, write it down.
    b: Good luck. Take a backup, and then take another.
  - |
    a: Today I learned that one of our customers is a lighthouse.
    b: What do they schedule?
    a: Tours. Four a day, weather permitting. They'd like a weather permitting button.
  - |
    a: Could we show the client's local time next to ours for video appointments?
    b: We could. I'd want to see it on a small phone first, that row's already crowded.
    a: I'll sketch both and we can argue with pictures.
  - |
    a: Security questionnaire number [five|eight] this quarter. This one asks whether our data center has a moat.
    b: Say "logical moat".
office:
  - |
    a: The dishwasher is not a cupboard. If it's clean, it can be emptied by anyone, regardless of seniority.
    b: I'd like it on record that I emptied it twice yesterday.
    a: It is on record. You're the only one on the record.
  - |
    a: Fire drill some time this week. I'm not allowed to say when, but I'd bring a coat on Wednesday.
    b: Subtle.
  - |
    a: Has anyone seen a [gray|green|navy] water bottle with a dent in it? Sentimental value.
    b: On top of the fridge, with the other eleven.
    a: Reunited. Thank you.
  - |
    a: The guest wifi password has changed. It's on the card at reception, and no longer the name of the dog.
    b: The dog will be crushed.
  - |
    a: Is it arctic by the windows for anyone else?
    b: I'm typing in gloves.
    c: Meanwhile it's tropical by the server cupboard. An engineer's coming to look, allegedly.
  - |
    a: Payslips are in the new portal from this month. You should have had an email with a link that looks like a scam and isn't.
    b: I reported it as phishing. With some pride.
    a: So did [six|nine] others. Resending.
  - |
    a: There's a parcel at the front desk the size of a canoe.
    b: That's mine. It's a lamp. I misread the dimensions.
  - |
    a: Please book your vacation days in the system and not just in your heart. I'm trying to plan cover.
    b: Done. Sorry, I thought telling {c} counted.
    c: I have no memory of this.
  - |
    a: The elevator's out again. They're waiting for a part.
    b: Same part as last time?
    a: I believe it's the part that replaced that part.
  - |
    a: We have [two|three] students shadowing us next week. Say hello, and try to look as though you enjoy it here.
    b: Happy to take one for a morning. I'll show them a real outage if we have one.
  - |
    a: Whoever keeps leaving one square of paper towel on the roll so as not to change it: I admire the precision.
  - |
    a: My badge has stopped opening the side door.
    b: They all did, the reader lost its mind overnight. Use the front until lunchtime.
  - |
    a: Flu shots are available downstairs on Thursday, no appointment needed.
    b: Ironic, for us.
  - |
    a: The fridge gets cleared on Friday. Anything without a name goes, and anything that has grown its own name also goes.
    b: The jar at the back is a sourdough starter and is meant to look like that.
  - |
    a: Does anybody have a charger for the older laptops? Mine's at home, being useless.
    b: Second drawer of my desk. It only works if the cable's bent to the left.
  - |
    a: The engagement survey closes tomorrow. It's anonymous, though some of you have a very recognizable way with semicolons.
    b: I resent that; deeply.
  - |
    a: The bike rack is being moved to the other side of the courtyard, under the roof.
    b: Only took three winters.
  - |
    a: Window cleaners are coming tomorrow, so don't be alarmed by a man outside the fourth floor.
    b: I waved at him last time and he gave me a note on my slides.
  - |
    a: The printer says it's out of cyan. I'm printing in black.
    b: It doesn't care. Spare cartridges are under the sink, for reasons lost to history.
  - |
    a: Could people take calls in the booths and not the stairwell? It carries. I now know a lot about somebody's kitchen extension.
    b: Apologies. For what it's worth, we went with the skylight.
  - |
    a: We're collecting coats for the shelter until the end of the month. Box is by the door.
    b: Is that where my coat went?
    a: Oh no. Come and see me.
  - |
    a: Laptop updates will be forced on Monday for anybody who's been pressing "later" since the fall.
    b: I feel seen.
  - |
    a: Are dogs still allowed in on Fridays?
    b: Yes, as long as they stay out of the kitchen and don't attend performance reviews.
  - |
    a: New starter on Monday. Desk's ready, laptop's ready, and I need a volunteer for lunch.
    b: Me. I'll take them to the dumpling place and tell them how things really work.
  - |
    a: The water will be off between two and three while they fix the pipe on the second floor.
    b: Filling the kettle now, as a public service.
  - |
    a: Somebody's left a very nice umbrella in the lobby since last month. If it's unclaimed on Friday it becomes company property.
    b: I've been using it, to be honest. Always put it back.
  - |
    a: Please update your emergency contact. One of you has listed a pizzeria.
    b: They've never let me down.
  - |
    a: I've ordered more whiteboard markers and thrown out every dead one. There were [twenty-six|thirty-two].
    b: End of an era. I'll miss trying each in turn in front of a client.
  - |
    a: The building's testing the alarms at eight tomorrow. Loud, brief, no need to leave.
    b: Like my last manager.
  - |
    a: Pension enrollment questions can go straight to the provider now. They have a chat line with real people on it.
    b: Tried it. Got an answer in four minutes and understood nearly half.
  - |
    a: Who do I thank for the bowl of clementines?
    b: {c} brought them in.
    c: My neighbor has a tree and no self-control. Take several.
social:
  - |
    a: I've started running before work and I want everyone to know, since that's the main benefit.
    b: How far?
    a: To the bakery.
  - |
    a: Looking for a book for a long flight. Nothing improving.
    b: I have a mystery where the detective is a retired beekeeper. Zero lessons learned. I'll bring it in.
  - |
    a: My [six|seven]-year-old asked what I do all day and then summarized it as "typing sorry".
    b: Promote that child.
  - |
    a: The taco truck is back on the corner.
    b: Line?
    a: Eight people, one of whom is {c}.
    c: Taking orders for the next ninety seconds.
  - |
    a: Tomato update: four plants, eleven weeks, one tomato.
    b: What's that come to per tomato?
    a: I've decided not to do that sum.
  - |
    a: Anyone up for the pub quiz? We need somebody who knows sports, or really anything after 1998.
    b: I can do flags and one particular sitcom.
    a: You're in.
  - |
    a: The cat walked across my keyboard and approved a pull request.
    b: Any comments?
    a: Just "jjjjjjjk". Harsh but fair.
  - |
    a: Made bread this weekend. It's very dense. I think it may be load-bearing.
    b: Longer proof, warmer spot. Or call it rye and act confident.
  - |
    a: Is it acceptable to reheat fish if you're the only one in?
    b: You're never the only one in. The fish remains for those who come after.
  - |
    a: I have two tickets to a cello recital tonight and a babysitter with the flu. Free to a good home.
    b: Oh, yes please! I'll pay you in soup.
  - |
    a: Finished the jigsaw in the kitchen. There's one piece missing and I'm going to be thinking about it all day.
    b: Check under the toaster.
    a: How long have you known?
  - |
    a: Learning Italian on an app. I can now tell you that the horse doesn't eat sugar.
    b: You'll be glad of it when it comes up.
  - |
    a: Saw a heron standing in the parking lot this morning like it was waiting for a ride.
    b: He's there most days. We call him the auditor.
  - |
    a: What's everyone listening to while they work? I've worn out my rain sounds.
    b: Video game soundtracks. They're designed to keep you going without noticing.
    c: The shipping forecast, on a loop. Don't knock it.
  - |
    a: I assembled a wardrobe last night and have [three|five] screws left over.
    b: Those are the spares.
    a: One of them is very large.
  - |
    a: Passed my driving test, at the age of [thirty-four|forty-one], on the third go.
    b: Congratulations! The best drivers take the most tests, it's just more data.
  - |
    a: Unpopular opinion: the second-best coffee shop on this street is the best one, because you can sit down.
    b: Delete this before people find out.
  - |
    a: My dad has discovered voice notes. Today's was six minutes, and four were him looking for his glasses.
    b: Save them. I mean it.
  - |
    a: Five-a-side tomorrow, and we're one short. No talent needed, it would only unsettle the team.
    b: I can stand in goal and apologize.
  - |
    a: Tried the cold water swimming thing.
    b: And?
    a: I've never felt so alive, and I'm never doing it again.
  - |
    a: The crossword had "meeting that could have been an email" as a clue, and I'm stuck. Three letters.
    b: ALL.
  - |
    a: I've knitted most of a sweater. It has the proportions of a much longer person.
    b: {c} is quite long.
    c: I'll take it, and I'll wear it to something important.
  - |
    a: Does anyone want a zucchini? Or nine?
    b: Every year, {a}. Every year you plant them again.
  - |
    a: Watched a three-hour film about a man who repairs clocks. Nothing happens. Best thing I've seen in ages.
    b: Does he fix the clock?
    a: I won't spoil it.
  - |
    a: The puppy ate one of my earbuds. The vet says to wait. I can still connect to it.
    b: Please tell me you haven't played anything.
    a: Only something calming.
  - |
    a: Board games after work on Thursday. I'm bringing the one about medieval sheep.
    b: Is that the one where the rules take longer than the game?
    a: That's the one.
  - |
    a: My neighbor's learning the trumpet. We're on week five of the same eight bars.
    b: You'll miss it when he gets the ninth.
  - |
    a: Gave blood at lunch and was told I have excellent veins. Riding that high for the rest of the week.
    b: Put it in your self-review.
  - |
    a: What do you get someone who's turning ninety and says she wants nothing?
    b: An afternoon. Take cake, ask about her first job, record it.
    a: That's much better than the scarf.
  - |
    a: Went camping. It rained for forty hours. The children say it was the best trip of their lives.
    b: They weren't the ones drying the tent.
  - |
    a: I've reached the age where I have a favorite burner on the stove.
    b: Front left.
    c: Front left, obviously.
