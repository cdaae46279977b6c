scenes:
  - |
    a: Have you got the link to the roadmap sheet? I keep finding copies.
    user: It's in the bookmarks bar of the planning doc. The real one has a green tab.
    a: Found it, ta.
  - |
    user: How's the {noun} work feeling? Not for a report, just asking.
    a: Better than last week. I know what I don't know now.
  - |
    a: Could you move our catch-up? The dentist can only do that slot.
    user: Of course. Grab any gap you like.
  - |
    a: Do I need to be in the steering meeting? I said one sentence last time.
    user: Skip it. I'll ping you if {area} come up.
    a: You're a hero.
  - |
    user: Your write-up on {area} was really clear. I forwarded it to operations as it was.
    a: Oh good, I nearly didn't send it.
  - |
    a: Between us, I think the {noun} estimate is optimistic.
    user: By a bit or by a lot?
    a: By one unknown. I'll know more once I've seen the old data.
  - |
    user: Would you be up for showing the {noun} screens to a visitor from {depot}?
    a: Sure, as long as they don't mind staging data. Everyone in it is called Test.
  - |
    a: Who approves conference travel these days?
    user: Your lead, then it goes through on its own. Book early, the hotel fills up.
  - |
    a: Sorry if I was short in that meeting. It wasn't about you.
    user: Didn't take it that way. Everything all right?
    a: Just tired. Teething baby.
  - |
    user: I'm collecting risks for the quarterly review. Anything keeping you up?
    a: Only that {b} and I are the only ones who have ever run the {noun} restore.
    user: That's exactly the sort of thing. Thanks.
  - |
    a: Is the status update meant to be for engineers or for the board? I never know how much to explain.
    user: Write it for a clever person who was on holiday.
  - |
    a: I left my pass at home. Could you come and vouch for me at reception?
    user: Two minutes.
  - |
    user: You've had a lot of interruptions lately. Want me to field the questions from operations for a week?
    a: Yes please. I didn't know that was something I could ask for.
  - |
    a: Thinking of proposing a talk about {area}. Is that too niche?
    user: Niche is what people remember. Send me the abstract if you want a reader.
  - |
    user: Is {dozens} a plausible number of {noun} complaints for one month, or have I filtered it wrongly?
    a: Plausible. About half will be the same few people.
  - |
    a: Can I borrow {room} from you at the end of the day? You have it booked and I have a candidate.
    user: Take it. Mine can be a walk.
  - |
    a: {b} did most of the work on that {noun} thing I got thanked for. Could you mention it upstairs?
    user: I will, and good of you to say.
  - |
    user: Do you still need the licence for that diagram tool? Finance are counting seats.
    a: I opened it once. Let it go.
  - |
    a: Would you read a paragraph for me before I send it to operations? I can't tell any more if it's rude.
    user: Send it over.
    user: Not rude. Drop the word "obviously" and it's perfect.
  - |
    user: I have you down for two things at once next week. Which would you rather lose?
    a: The workshop, without a moment's hesitation.
  - |
    a: Is there a template for project updates?
    user: There is, but honestly: what's done, what's next, what you need. That's the template.
  - |
    user: Thanks for speaking up in the review. Half the room was thinking it.
    a: I was sure I'd misunderstood something.
  - |
    a: I might need a few days off at short notice, my dad's having an operation.
    user: Take whatever you need, and don't check in. I'll sort out the plan.
  - |
    user: Quick sanity check for a slide: is it fair to call the {noun} code "mature"?
    a: In the sense that cheese is.
  - |
    a: Do you know if the {depot} visit is still happening?
    user: Yes. Bring closed shoes, they turned someone away last time.
  - |
    user: The new starter says you've been a great buddy.
    a: All I did was admit that I don't understand the deploy script either.
  - |
    a: How do I get something onto the roadmap? Asking for a {noun} idea.
    user: One page: who it helps and what we'd stop doing to make room. I'll help with the second half.
