scenes:
  - |
    a: Is staging down for everyone or have I been singled out?
    b: Everyone. I'm restoring a snapshot, give it ten minutes.
    a: A rare chance to drink a coffee while it's hot.
  - |
    a: I've spent the whole morning on a {noun} bug that turned out to be my own test data.
    c: The call is always coming from inside the house.
  - |
    b: Does anyone know why the {noun} job sleeps before it starts? There's no comment.
    a: It used to race with a cache warmer that we deleted two years ago.
    b: So I can remove it?
    a: You can be the one who finds out.
  - |
    lead: Reminder that cycle notes are due by the end of the day. Three honest lines beat a page of adjectives.
  - |
    a: Opinions wanted: should {one} that fails validation be stored with an error, or not stored at all?
    b: Stored. Otherwise support have nothing to look at when the customer rings.
    c: Not stored. Every query would need to remember to exclude them, and one won't.
    a: Wonderful, one each. I'll write up both.
  - |
    c: CI has been queueing for {dozens} minutes. Did someone push a hundred branches?
    a: The dependency bot woke up and chose violence.
  - |
    a: Today I learned that {library} has had a built-in for the thing I hand-wrote last month.
    b: Is theirs better?
    a: Insultingly so.
  - |
    b: I'm going to be slow to answer today. Trying to get the {noun} design note finished without looking at this window.
  - |
    a: Pairing on {area} after lunch if anyone wants to watch me be confused in real time.
    c: I'll join. I've never seen that part.
    a: Bring a snack, there's a function with eleven arguments.
  - |
    c: The p99 on {area} dropped {percent} overnight and I can't find a change that explains it.
    b: A crawler got blocked at the edge. It was asking for the most expensive page over and over.
    c: I'll take the credit anyway.
  - |
    a: What's our position on comments that just say "temporary"?
    b: Check the blame. If it's older than you've been here, it's architecture.
  - |
    lead: I sat with support for an hour yesterday and recommend it to all of you. They use {area} in ways that we never imagined.
    a: Good ways?
    lead: Ingenious ways.
  - |
    b: Heads up, I'm rebuilding the staging copy of the {noun} table. Expect nonsense from it for a bit.
    b: Finished. Any nonsense from here on is your own.
  - |
    a: How do I get read access to the production replica? I need to check one {noun}.
    c: There's a request form, and it grants you four hours. Put a ticket number in the reason box or it bounces.
    a: Got it, thanks.
  - |
    c: I keep writing "{noun} manager" as a class name and then feeling bad.
    a: What does it do?
    c: Manages... things.
    a: I think I see the problem.
  - |
    a: Local setup broke after I pulled {repo}. Something about a missing wheel.
    b: Delete the virtualenv and run bootstrap again. The Python version moved.
    a: That did it.
  - |
    b: A customer wrote in just to say that {area} work nicely now. No complaint attached. I read it three times.
    lead: Print it out.
  - |
    a: Is there a reason we have both created_at and created_on for {area}?
    c: One is when it happened and one is when we heard about it.
    a: Which is which?
    c: That's the fun part.
  - |
    lead: We took on too much last cycle and finished about two thirds. I'd like to plan for two thirds this time and see how it feels.
    b: Radical.
  - |
    c: Anyone else getting logged out of the dashboards every few minutes?
    a: Yes, since the single sign-on change. The help desk is on it.
  - |
    a: I wrote a property test for the {noun} parser and it found a failure in under a second.
    b: What was the input?
    a: The empty string. I'm not proud.
  - |
    b: Draft design for splitting up the {noun} module is in the team folder. Comments welcome, especially rude ones, before I get attached to it.
    c: Left a few. Mostly I think step three is the entire project.
  - |
    a: Do we squash or merge in {repo}? I've seen both in old history.
    b: Squash. The rest is from before we agreed.
  - |
    c: Just deleted {dozens} lines of commented-out code from my branch and feel ten years younger.
  - |
    a: The trace for one {noun} request has {dozens} spans, and most are the same query.
    b: Classic loop with a lookup inside. Is it on a page that anyone uses?
    a: Only the one that {head} opens every morning.
  - |
    lead: Interview panel needs one more person on {weekday}. It's the debugging exercise, so you mostly sit quietly and look encouraging.
    c: I can look encouraging.
    lead: You're in.
  - |
    b: Quiet night on call. One page, and it resolved itself while I was looking for my glasses.
  - |
    a: Rough night on call. Same disk warning at one, three and five, each time for nothing.
    lead: Take the morning off, and let's make that alert wait for daylight.
  - |
    c: Can someone sanity check me? If a job runs at half past one and the clocks go back, does it run twice?
    a: In local time, yes. That's why ours are all in UTC.
    c: All but the one I'm looking at.
  - |
    a: Product are asking how hard it would be to add a free-text field to {area}.
    b: Adding it, an hour. Living with what people type into it, forever.
  - |
    b: The type checker just caught a real bug in my {noun} branch, so I withdraw some of what I said about it.
    c: How much?
    b: About a third.
  - |
    a: Where do we keep the sample payloads for {area}? I'm sure I've seen some.
    c: Team drive, in a folder called "misc old", inside a folder called "new".
  - |
    lead: Nice work on the {noun} clean-up, {a}. It's the kind of thing that nobody notices, so I'm noticing it here.
    a: Thanks. It was weirdly soothing.
  - |
    c: I'd like to try a week with no meetings before noon. Would anyone hate that?
    b: I'd love it, but the depots are mostly gone by mid-afternoon.
    c: Hm. Two mornings, then?
  - |
    a: My laptop fan starts the moment I open the {noun} tests. I think it's afraid.
  - |
    b: Is it safe to rerun the {noun} import if it died halfway?
    a: Yes, it skips what it has already seen. It'll just be noisy about it.
    b: Rerunning. It is very noisy about it.
  - |
    c: We return 200 with an error in the body for one of the {noun} endpoints. Please tell me there's a story.
    a: The first version of the app crashed on anything else.
    c: That is a story, I suppose.
  - |
    a: I'm reading the {library} source to understand a warning, and it's surprisingly pleasant in there.
    b: Report back if you find out what the warning means. I've been ignoring it for months.
  - |
    lead: If you're blocked for more than an hour, say so here. I found out today that someone waited two days for a permission I could have granted in a minute.
  - |
    b: Who has the test phone with the cracked screen? I need something slow.
    c: In my drawer. It's at four percent, as is traditional.
  - |
    a: Estimating the {noun} work: is it a three or a five?
    c: It touches dates.
    a: Eight, then.
  - |
    c: The error tracker has grouped {dozens} unrelated exceptions under one heading because they all pass through the same wrapper.
    b: You can give it a custom fingerprint. I did it once, I'll dig out how.
  - |
    a: Rubber duck request. Has anyone got five minutes?
    b: Go on.
    a: Never mind, I worked it out while typing the question.
    b: Happy to help.
  - |
    b: Should the {noun} API say "cancelled" or "canceled"? We currently offer both, depending on the endpoint.
    a: Whichever we pick, we have to accept the other until the end of time.
  - |
    lead: {head} is joining our next session to listen. No need to prepare anything, and please don't tidy up the board for the occasion.
  - |
    a: Found a TODO in the {noun} code addressed to me, from me. I have no idea what I meant.
    c: What does it say?
    a: "Handle the other case."
  - |
    c: Cloud bill for {team} is down {percent} on last month.
    lead: What did we do?
    c: Turned off a cluster called temp-2.
  - |
    b: I'm seeing {noun} requests from an app version that we never released.
    a: That's the store's review team. They get builds early and tap on everything.
  - |
    a: How much do we care about the order of keys in {noun} responses?
    b: Officially, not at all.
    a: And unofficially?
    b: One partner parses them with a regular expression.
  - |
    c: Wrote up what I learned about database locks this week. It's short, and there's a diagram with a sad face in it.
    lead: This is really good. Would you do ten minutes on it for the other teams?
  - |
    a: Force-pushed over my own afternoon's work. Please send kind words.
    b: git reflog. It's all still there.
    a: I owe you lunch.
  - |
    b: Do we have a convention for naming background jobs? I see verbs, nouns and one called "kevin".
    c: Verbs. Don't touch that last one.
  - |
    lead: The roadmap review went fine. They liked the {noun} numbers and asked, as always, whether it could all be sooner.
  - |
    a: Coverage on {area} went up {percent} and I trust it less than before. Half of the new tests only check that a mock was called.
    c: Agreed. I'd swap them all for two that hit a real database.
  - |
    c: Can I get a second pair of eyes on a query before I run it in production? It's an update, and it has a where clause, I promise.
    b: Wrap it in a transaction and check the row count first.
    c: {few} rows, as expected. Committed.
  - |
    a: Why does the {noun} container take so long to start?
    b: It imports the entire analytics package in order to format one date.
  - |
    b: Working from the {depot} depot today. The wifi only reaches the break room, so I'm getting to know everyone.
  - |
    a: I think we should stop adding options to the {noun} screen. It has more switches than a cockpit.
    c: Each of them was somebody's urgent request.
    lead: Let's log which ones get used and have this argument with data.
  - |
    c: Linter upgrade wants to change {dozens} files. One big commit, or as we go?
    a: One big one, on a quiet afternoon, and add it to the blame ignore list.
  - |
    b: Does anybody actually read the weekly {noun} report? I'd like to stop generating it.
    a: Stop and see who shouts.
    b: The scientific method.
  - |
    a: Our retry wrapper is wrapped in another retry wrapper. On a bad day one {noun} call could be attempted more times than I can count.
    c: That explains a graph I've been wondering about.
  - |
    lead: I'm out on {weekday} for a management course. If anything needs deciding, decide it, and I'll back you.
  - |
    c: The new starter guide says setup takes twenty minutes. I timed it on a clean laptop: most of a day.
    b: Twenty minutes if you already know the nine things it leaves out.
    c: I've added the nine things.
  - |
    a: Is a {repo} deploy going out? My request just hit two different versions in a row.
    b: Yes, mine, it's halfway. Should settle in a moment.
  - |
    b: I've been asked for "a quick number" on {area}. See you all next week.
  - |
    a: Do we prefer raising or returning None when {one} isn't found?
    c: Raise if the caller had an id, None if it was a search.
    a: That's a better rule than I expected to get.
  - |
    c: The mock for the {noun} service has drifted so far from the real one that it's basically fan fiction.
    a: Could we record real responses and replay those?
    c: That's my plan, once I've scrubbed them.
  - |
    lead: Please put your leave in the calendar, even if it's only a guess. I'd like to avoid another week where the whole team is one person.
    a: It was a very peaceful week, for the record.
  - |
    a: Just watched someone in operations do in four keystrokes what I was about to build a feature for.
  - |
    b: Profiler says that a fifth of {noun} time goes on logging that we're about to do something.
    c: And how much on logging that we did it?
    b: Another fifth.
  - |
    c: Anyone object if I turn on warnings as errors for the {noun} tests?
    a: Only emotionally.
  - |
    a: The vulnerability scanner is upset about {library} again.
    b: I looked. It's in a feature that we don't use, but upgrading is less work than explaining that.
  - |
    b: Moving my focus block to the afternoon, the builders next door have found a new wall.
  - |
    a: What's the difference between the {noun} "worker" and the {noun} "processor"?
    c: About eighteen months. They do the same thing, and the second was meant to replace the first.
  - |
    lead: A thought from the retro that I don't want to lose: most of our delays were waiting, not working. Reviews first, then your own stuff.
    b: Guilty. Clearing my queue now.
  - |
    c: I can reproduce the {noun} glitch, but only with the developer tools closed.
    a: Timing, then. Try throttling the network instead.
    c: Yep, there it is.
  - |
    a: Small win: the {noun} suite now runs in under a minute on my machine.
    b: What did you do?
    a: Stopped creating the whole schema for every single test.
  - |
    b: Someone has a breakpoint on the shared staging worker. I can tell because everything is very calm.
    c: Sorry! Released.
  - |
    a: Is it too late to say that I don't understand the {noun} proposal?
    lead: It's the ideal time. Which part?
    a: What goes wrong today if we don't do it.
    lead: That should be the first paragraph. I'll ask for it.
  - |
    c: The data team would like us to stop renaming columns without telling them.
    b: Reasonable. Do we know which ones they read?
    c: They say "all of them".
  - |
    a: I have {dozens} tabs open and one of them is playing music.
  - |
    b: We should write down why we didn't use a queue for {area}. It's the third time someone has proposed it, and I've forgotten the reason myself.
    a: Ordering, I think. And cost. I'll start a decision record.
  - |
    lead: Security training is due at the end of the month, and {team} is at the bottom of the league table. It takes twenty minutes.
    c: Is it the one with the actor in the hoodie?
    lead: He has a new hoodie this year.
  - |
    a: Got a {noun} payload here with a date in the year 1970.
    b: Somebody sent seconds where we expect milliseconds.
    a: Or a very loyal customer.
  - |
    c: I reviewed my own pull request after a night's sleep and requested changes.
  - |
    b: What do people use for looking at big JSON files? My editor just gave up.
    a: jq, and less. It's not pretty but it never dies.
    c: I load them into DuckDB these days and pretend they're tables.
  - |
    a: The {noun} graph has a dip at the same time each day, and I've finally worked out that it's the school run.
    lead: I love that we can see that.
  - |
    c: Are we allowed to say no to a feature request from {depot}? They're so nice about it.
    lead: Yes, but ring them, don't write. And ask what they were trying to do.
  - |
    b: Branch clean-up in {repo} at the end of the week. If it's yours and you love it, push something to it.
  - |
    a: I changed one line of CSS on the {noun} page and something moved in the footer.
    c: Load-bearing margin. We've all met it.
  - |
    lead: Promotion cases are open. If you're wondering whether to put yourself forward, that usually means you should come and talk to me.
  - |
    c: Docs say the {noun} endpoint returns a list. It returns a list unless there's exactly one, and then it returns the thing.
    b: Who would do that?
    c: The blame says you.
    b: I was young.
  - |
    a: Trying a standing desk today. So far I've written the same amount of code, but taller.
  - |
    b: Could we get a read-only mode for the {noun} admin? I'm scared every time I open it to look something up.
    a: Same. I hold my other hand behind my back.
  - |
    c: The intern's question of the day was why we have two config systems, and I had to say that we have three.
  - |
    a: I'd like to block out {weekday} for the small annoying things that never get prioritised. Who's in?
    b: Me. I have a list, and it has sublists.
    lead: Approved, as long as you show us afterwards.
  - |
    b: Note for anyone who searches for this later: "connection reset by peer" in the {noun} tests means Docker has run out of memory. Nothing to do with peers.
  - |
    c: How do we feel about generated code being checked in?
    a: Fine if CI regenerates it and complains about differences.
    b: And if it's marked so that it collapses in review.
  - |
    a: Took the {noun} logs from chatty to merely talkative. We were writing a line for every item in every loop.
  - |
    lead: The board asked what technical debt is. I showed them the {noun} flowchart and there were no further questions.
  - |
    a: Does anyone have strong feelings about UUIDs versus plain integers for a new {noun} side table?
    b: Integers inside, something unguessable outside.
    a: That's two feelings, but I'll take them.
  - |
    c: The {noun} migration took four seconds on staging, and staging has nine rows.
    lead: Try it on a copy of production before you promise anything.
  - |
    b: I've started keeping a list of questions that I was too embarrassed to ask, and it turns out nobody else knows either.
    a: Publish the list.
  - |
    a: Support have a macro that begins "We are aware that {area} can be confusing". That stings a bit.
    c: How often do they send it?
    a: {dozens} times last week.
  - |
    lead: I'd like each of us to pick one alert this week and either make it useful or delete it.
    b: Dibs on the one that says "something may be wrong".
  - |
    c: Spent an hour wondering why my change had no effect. I was editing the copy in site-packages.
  - |
    a: Could whoever is running a load test against the {noun} service let us know? Or, if nobody is, could we all look at it?
    b: It's me, sorry. I meant to point it at my own machine.
  - |
    b: Is there a polite way to tell a partner that their XML isn't XML?
    lead: Send them the validator's output and ask if it looks right to them.
  - |
    a: Half of our {noun} traffic is the app asking whether anything has changed.
    c: And has it?
    a: Almost never. An ETag would make most of that go away.
  - |
    c: Shadowing on-call this week. So far I've learned where the mute button is and why that worries everyone.
  - |
    b: Reading the {noun} history from the beginning like a novel. The middle drags, but there's a great twist where someone reverts their own revert.
  - |
    a: What's the least bad way to test something that depends on today's date?
    c: Pass the date in. Every other way ends in tears around New Year.
  - |
    lead: Design have new mock-ups for {area} and would like an engineer to look before they fall in love with them.
    a: I'll go. Is there a carousel?
    lead: There are two.
  - |
    c: I asked the analytics team what counts as an active {noun}, and they've booked a meeting.
  - |
    a: Editor autocompleted a whole function for me, and it was beautiful, confident and for a different API.
  - |
    b: The replica was {dozens} seconds behind for a while this morning. If you saw {one} vanish just after saving it, that's why.
    c: That's a relief. I had started to doubt myself.
  - |
    a: I want to rename a {noun} field, and it appears in {dozens} places across three repositories.
    b: Add the new name, move the readers, remove the old. Boring, and nobody gets paged.
  - |
    lead: We have a visitor from customer research tomorrow, with clips of people using {area}. It's uncomfortable viewing and I'd like everyone there.
  - |
    c: Why is there a test called test_do_not_delete?
    a: Nobody knows. It asserts that true is true.
    c: And if I delete it?
    a: The coverage tool crashes on the empty file.
  - |
    b: Reminder to self, in public so that it sticks: read the error message to the end.
  - |
    a: The {noun} dashboard is green, the logs are clean, and {depot} are on the phone saying that it's broken.
    lead: Believe the phone.
    a: Their browser had a tab open from last month. Refreshed, and all is well.
  - |
    c: Anyone know a good explanation of transaction isolation that doesn't involve two people sharing a bank account?
    b: I have one with two doctors on call. It's not much of a change.
  - |
    a: I'm tempted to build a small framework for this.
    b: How many uses do you have?
    a: One and a half.
    b: Lie down until it passes.
  - |
    lead: Thanks to {c} for staying on the line with {depot} yesterday until it was sorted. They've sent a box of {product}.
    c: Which I will share, reluctantly.
  - |
    b: Our API docs have an example {noun} belonging to somebody called Foo Bar, and a partner has asked how to contact him.
  - |
    a: If I add a nullable column, do I need to worry about the lock?
    c: It's quick, but it queues behind any long transaction, and then everything queues behind it. Set a lock timeout.
  - |
    c: I've been in the {noun} code for three days and I've started to agree with it. Please send help.
  - |
    b: Which of the four date helpers is the blessed one?
    a: The one in the shared package. The others are historical, and one of them is wrong on purpose.
  - |
    a: My pull request has been open so long that it has conflicts with its own follow-up.
    lead: Link it and I'll do it now. That's on us.
  - |
    c: Just noticed that we sort {area} in the database, then in the service, then again in the browser. Differently each time.
  - |
    lead: When you write a ticket, please say what you saw and what you expected. "{Noun} thing weird" has been with us for a week and its author can't remember either.
    b: In my defence, it was really weird.
  - |
    a: Is anyone using the second staging environment? It costs as much as the first and seems to be empty.
    c: Sales use it for demos, about once a month, with no warning.
  - |
    b: I benchmarked both approaches to the {noun} lookup and the simple one is faster. I'm a little disappointed.
  - |
    a: A customer's surname is Null. I'll let you imagine my morning.
    b: Oh no.
    a: She was very nice about it. She says it happens everywhere.
  - |
    c: How long should a function be before we start tutting?
    a: When you have to scroll to remember what it was for.
  - |
    b: The {noun} queue drained so fast that I assumed it was broken and spent twenty minutes proving that it wasn't.
  - |
    lead: I've cancelled the weekly status meeting as an experiment. If you find that you miss it, tell me, and also see a doctor.
  - |
    a: What do we do when a supplier's sandbox and their production behave differently?
    c: Write down each difference as you hit it. There's a page for that, and it's long.
  - |
    c: Tiny tip: you can paste a request id into the log search with nothing else and it finds the whole trace.
    b: I have been building that query by hand for two years.
  - |
    b: I need a name for the thing that decides whether {one} needs looking at. So far I have "decider".
    a: Triage? Screen? Sieve?
    b: Sieve is lovely. Taking it.
  - |
    a: Finally got the debugger attached inside the container. I had forgotten what I wanted to look at.
  - |
    lead: One-to-ones are moving by a day this week only, as I'm at {depot}. Invitations are updated.
  - |
    c: We validate {area} in the browser, in the API and in the database, and the three disagree about hyphens.
    b: Which is strictest?
    c: The browser, naturally. The only one that can be bypassed.
  - |
    a: Has anybody tried the new {library} release candidate?
    b: Briefly. It's faster, and it broke everything that touches our custom types. I'd wait for the point release.
  - |
    b: Today's achievement is a negative line count and a green build. Going to stop while I'm ahead.
  - |
    c: The sample data has a customer who orders {product} every day and nothing else. I've grown fond of him.
  - |
    a: Can we agree that "quick call?" should come with a subject? My heart can't take it.
    lead: Agreed, and sorry. It was about a keyboard.
  - |
    b: Is the {noun} spec the document called "final" or the one called "final v2"?
    c: Neither. It's the comments on the first one.
  - |
    a: I drew our {noun} dependencies as a graph and it has a cycle that goes through the email templates.
    b: Frame it, then fix it.
  - |
    lead: Good discussion today, and I know not everyone got what they wanted. I've written down what we chose and what would make us reconsider.
  - |
    c: Whoever wrote the error message "this should never happen": it has happened {dozens} times.
    a: That was me. I stand by the sentiment.
  - |
    b: I'll be offline for an hour, the engineer has finally come about my broadband.
  - |
    a: Do we page for the {noun} job being late, or only for it failing?
    c: Only failing, which is silly, since late is what people notice.
  - |
    c: Turns out the slow part of the {noun} page is a font.
