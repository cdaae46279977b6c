# In `talk`, the first line is the ticket's description and the rest are its comments.
tickets:
  - title: Customer cannot find their {noun} history
    label: Support
    ends: Done
    talk: |
      a: They've written in twice. The account looks normal from our side, and they swear it was there last month.
      b: They have two accounts, one with a dot in the email address. The history is all on the other.
      b: Merged, with their permission.
  - title: Write a runbook for {area}
    label: Docs
    ends: Done
    talk: |
      a: Whoever gets paged at night should not have to read the source to learn what is safe to restart.
      b: Draft is in the wiki. {c}, could you follow it cold and tell me where you get stuck?
      c: Step four assumes a VPN profile that I didn't have. Otherwise it got me all the way through.
  - title: Investigate slow {noun} query at {depot}
    label: Performance
    ends: Done
    talk: |
      a: Only that depot, and only in the mornings. Everywhere else it's instant.
      b: The planner's statistics were weeks old, so it chose a full scan. Analysed the table and it's {few} times faster.
  - title: Rewrite {area} in Rust
    label: Idea
    ends: Canceled
    talk: |
      a: Hear me out. It would be faster, and I would enjoy it.
      lead: It spends nearly all its time waiting for the database. I admire the honesty, though.
  - title: Dark mode for the {noun} admin screens
    label: Idea
    ends: Backlog
    talk: |
      a: The night shift at {depot} have taped a sheet of tinted plastic over their monitor.
      c: I've seen it. It's rather well made.
  - title: Flaky test in the {noun} suite
    label: Bug
    ends: Done
    talk: |
      a: Fails about one run in {dozens}, always on CI and never on a laptop.
      b: Two jobs were sharing a database name on the same runner. Changed the runner's settings, no code needed.
      a: Fifty green runs in a row. I believe you.
  - title: Upgrade {library} on the {repo} build image
    label: Chore
    ends: Done
    talk: |
      a: We're {few} versions behind and the deprecation warnings now outnumber the test output.
      b: Went through the changelog. Nothing that we use was removed, and staging has been fine overnight.
  - title: Noisy alert on {noun} queue depth
    label: Operations
    ends: Done
    talk: |
      a: It fired {dozens} times last week and nobody needed to do anything on any of them.
      b: It now looks at the age of the oldest message, not at how many there are. A long queue that's moving is fine.
  - title: "{Noun} page looks wrong on a folding phone"
    label: Bug
    ends: Canceled
    talk: |
      a: One report, with a photo of the screen taken by another phone. The layout seems to split down the hinge.
      b: Couldn't reproduce on the emulator, and the customer says an update cured it. Closing until it comes back.
  - title: Pull {noun} figures for the finance review
    label: Data
    ends: Done
    talk: |
      a: They want last quarter by depot and by week. Ideally before {weekday}.
      b: Sent. {depot} looks odd in the second week, but that's the days it was shut for the floor repairs.
  - title: Remove former contractors from the {repo} repository
    label: Chore
    ends: Done
    talk: |
      a: The access review turned up {few} accounts belonging to people whose contracts have ended.
      b: All removed. One of them owned a deploy key, so I replaced that first.
  - title: Agree what we call {area} in the interface
    label: Design
    ends: Backlog
    talk: |
      a: The app, the emails and the help centre each use a different word, and support use a fourth.
      c: I'd vote for whichever one customers type into the search box.
      b: That would be a misspelling, but I take the point.
  - title: Load test {area} ahead of the next peak
    label: Performance
    ends: Done
    talk: |
      a: Marketing expect {percent} more orders than our busiest day so far. I'd like to find the ceiling before they do.
      b: It held at three times normal traffic. The first thing to give was the load generator.
  - title: Staging has no realistic {area}
    label: Chore
    ends: Done
    talk: |
      a: Everything there is called "test test" and was created on the same afternoon, so nothing interesting ever happens.
      b: Loaded an anonymised sample, with the awkward cases left in on purpose.
      c: Already found a bug with it. Thanks, I think.
  - title: Spike on moving {area} to an event stream
    label: Idea
    ends: Done
    talk: |
      a: Two days at most. The question is whether it would be simpler, not whether it would be possible.
      b: Possible, not simpler. We would trade one nightly job for three consumers and a replay tool. I recommend leaving it.
      lead: A useful no. Thanks for stopping on time.
  - title: "{depot} cannot print {noun} reports"
    label: Support
    ends: Done
    talk: |
      a: They press print and nothing comes out. Other depots are fine.
      b: Their default printer was set to the label machine. There are now several metres of very narrow report.
  - title: Empty state for {area} is just a blank page
    label: Design
    ends: Backlog
    talk: |
      a: New users assume it's broken. One sentence and a button would do.
      c: Design have an illustration of a sad turnip that they've been waiting to use.
  - title: Delete the old {noun} dashboard
    label: Chore
    ends: Done
    talk: |
      a: There are two with nearly the same name, and the wrong one comes first in search.
      b: Gone. It had one regular viewer, who turned out to be the television in the corridor.
  - title: Spike in {noun} errors on {weekday} night
    label: Bug
    ends: Canceled
    talk: |
      a: About {dozens} in ten minutes and then nothing. No deploy anywhere near it.
      b: All from one address, all malformed. Somebody's scanner having a look at us, and we rejected the lot.
  - title: Threat model for {area}
    label: Security
    ends: Done
    talk: |
      a: We've never sat down and asked how we would abuse this if we wanted free groceries.
      b: Held the session. {c} was alarmingly good at it. Nothing urgent came out, and the notes are with security.
  - title: Translate the {noun} error messages
    label: Improvement
    ends: Backlog
    talk: |
      a: The happy path is translated and the errors aren't, so people get English exactly when they're already confused.
  - title: Why did {noun} storage grow {percent} in a month?
    label: Operations
    ends: Done
    talk: |
      a: Orders didn't grow by anything like that, so something is keeping more than it should.
      b: A debug setting was left on and saved every request body. Switched off, and the space is coming back.
  - title: Train the new support agents on {area}
    label: Support
    ends: Done
    talk: |
      a: There are {few} starting next week. Half an hour and a few real examples should be plenty.
      b: Done, and recorded. They asked two questions that I couldn't answer, which I've passed on to product.
  - title: Rotate the {noun} service's credentials
    label: Security
    ends: Done
    talk: |
      a: Routine. The current ones are coming up to a year old.
      b: New ones are live and the old ones revoked. A forgotten cron job complained, so that's been found too.
  - title: Add keyboard shortcuts to the {noun} queue
    label: Idea
    ends: Backlog
    talk: |
      a: I watched an agent work through it for an hour. It's the same three clicks, hundreds of times.
      lead: Worth doing, but not this cycle. Keep the notes from your visit.
  - title: Numbers for {area} differ between two reports
    label: Data
    ends: Done
    talk: |
      a: The weekly email and the dashboard are {percent} apart, and people quote whichever suits them.
      b: One counts by the day of the order and the other by the day of delivery. Both are right. I've put that in the titles.
  - title: Browser back button loses {noun} filters
    label: Bug
    ends: Backlog
    talk: |
      a: Filter the list, open a row, go back, and you're looking at everything again.
      c: The filters should live in the URL. That would make them shareable too.
  - title: Practise restoring {area} from backup
    label: Operations
    ends: Done
    talk: |
      a: We take backups every night and have never once tried to use one.
      b: It worked, in {dozens} minutes. Most of that was finding out who could approve access to the bucket.
  - title: Use a language model to summarise {area}
    label: Idea
    ends: Canceled
    talk: |
      a: Came out of the leadership offsite. I'm only the messenger.
      b: I asked support what they'd want summarised, and they said they would prefer the page to load faster.
      lead: Closing in favour of that.
  - title: Customer data request involving {area}
    label: Support
    ends: Done
    talk: |
      a: A customer has asked for everything we hold on them, and the standard tool doesn't cover this table.
      b: Extracted by hand and checked by {c}. Privacy have sent it on, well inside the deadline.
  - title: Diagram how {one} moves through the system
    label: Docs
    ends: Done
    talk: |
      a: I've drawn it on a whiteboard for three different people now, and differently each time.
      b: It's in the wiki. Drawing it properly revealed a queue that nothing reads from.
  - title: Unused index on the {noun} table
    label: Performance
    ends: Canceled
    talk: |
      a: No scans since the statistics were reset, and it's bigger than the table.
      b: It's used exactly once a year, by the audit export. I found that out the hard way at my last job. Leave it.
  - title: Typo in the {noun} confirmation
    label: Bug
    ends: Done
    talk: |
      a: It says "you're order". A retired teacher has written to us about it, at some length.
      b: Corrected in the content tool. I've also written back to thank her.
  - title: Set an availability target for {area}
    label: Operations
    ends: Backlog
    talk: |
      a: Without one, every blip is either a crisis or nothing, depending on who noticed.
      c: Let's measure for a month first, then promise slightly less than we already do.
  - title: "{Product} shows up oddly in {area}"
    label: Support
    ends: Done
    talk: |
      a: Just that one product. Its name appears twice and its weight is given as zero.
      b: The supplier's feed had a stray tab in it. Catalogue have corrected the entry and asked them nicely to stop.
  - title: Preview builds for {repo} take too long
    label: Chore
    ends: Done
    talk: |
      a: By the time one is ready, the reviewer has gone off and started something else.
      b: The dependency cache was keyed on the commit, so it never hit. Changed in the CI settings, and it's down by {percent}.
  - title: Visit {depot} to watch {area} in use
    label: Research
    ends: Done
    talk: |
      a: None of us has seen it used by someone wearing gloves.
      b: Went on {weekday}. They have a laminated sheet of workarounds, and I've photographed both sides.
      lead: That sheet is our roadmap.
  - title: Old app versions still call the first {noun} API
    label: Chore
    ends: Backlog
    talk: |
      a: It's a trickle, but not zero, and it stops us from deleting a lot of code.
      b: Mostly one model of tablet that can't update. Some of those people order every week, so let's not cut them off.
  - title: Check the contrast on {noun} status badges
    label: Design
    ends: Done
    talk: |
      a: Pale green and pale amber look the same to me, and I'm told I'm not the only one.
      b: The theme now has darker shades, and each badge has a word on it as well as a colour.
  - title: Bulk edit for {area}
    label: Idea
    ends: Canceled
    talk: |
      a: Requested by {depot}, who had to change {dozens} of them one at a time.
      b: Spoke to them. It was a one-off after a postcode change, and they don't expect to need it again.
  - title: Memory creeps up on the {noun} workers
    label: Performance
    ends: Done
    talk: |
      a: A slow, steady climb until the next deploy resets it. We only noticed because nobody deployed over the long weekend.
      b: It's the tracing agent, not us. Their newer build is flat after two days.
  - title: Interview customers about {area}
    label: Research
    ends: Done
    talk: |
      a: We have plenty of opinions and no evidence. Five calls would be a start.
      b: Did {few}. Nobody mentioned the thing we argue about, and nearly all mentioned the size of the text.
  - title: Tidy the {team} backlog
    label: Chore
    ends: Done
    talk: |
      a: Some of these are older than half the team.
      b: Went through the lot with {c}. The {noun} ones were mostly still true, sadly.
  - title: Partner wants a sandbox for {area}
    label: Support
    ends: Backlog
    talk: |
      a: They're testing against production with an account named "DO NOT DELIVER".
      c: We did once deliver to it.
  - title: Certificate for the internal {noun} tool is expiring
    label: Operations
    ends: Done
    talk: |
      a: It has {few} days left, and the reminder went to a mailbox that nobody reads.
      b: Renewed, and moved to automatic renewal like everything else.
  - title: Session replay shows rage clicks on {area}
    label: Research
    ends: Done
    talk: |
      a: People hammer the heading as if it should do something.
      b: It's blue and underlined. Design have made it neither.
  - title: Decide how long to keep {noun} traces
    label: Operations
    ends: Backlog
    talk: |
      a: We pay to store all of them and have never opened one older than a fortnight.
  - title: Duplicate report of the {noun} spinner
    label: Bug
    ends: Canceled
    talk: |
      a: The spinner keeps going after the page has loaded. Harmless, but it makes people wait.
      b: That's the browser extension that support use for screenshots. It goes away in a private window.
