# In `talk`, the first line is the pull request's description and the rest is its review.
# `mend` is the text that the fix replaces, and what it puts there.
readme: |
  # $repo

  The $team team's services, with one package for each area.

  Changes go through a pull request. Release notes are in `releases/`.
catalogue:
  - module: paging
    code: |
      """Pages of $area for the admin list."""


      def page(rows, number, size):
          start = number * size
          return rows[start : start + size]
    mend: ["number * size", "(number - 1) * size"]
    add:
      title: "[Paginate|Add paging to] the admin list of {area}"
      why: The page loads every {noun} we have ever had, and support's laptops [sound like hairdryers|give up halfway].
      commit: Page the {noun} list
      talk: |
        a: Plain offset paging. Cursors would be nicer, but nobody goes past the third page.
        b: What happens if a row is added between two page loads?
        a: You see one twice. I can live with that on an admin screen.
    fix:
      title: Newest {area} are missing from the admin list
      why: The first screenful simply isn't there. You can find them by id, so the data is fine.
      commit: Count {noun} pages from one
      talk: |
        a: The UI counts pages from one and we counted from zero, so the first page was always skipped.
        b: Two hard problems, and we picked the third.
  - module: idempotency
    code: |
      """Makes it safe to send the same $noun request twice."""


      def once(store, request, create):
          key = request.idempotency_key
          if key not in store:
              store[key] = create(request)
          return store[key]
    mend: ["key = request.idempotency_key", "key = (request.account_id, request.idempotency_key)"]
    add:
      title: A double tap creates two {area}
      why: On a bad connection the app resends, and we [cheerfully|obediently] do the work again.
      commit: Honour idempotency keys for {area}
      talk: |
        a: The clients have been sending a key all along. We just never read it.
        b: Is the check and the write atomic?
        a: The store takes a row lock, so yes. I fired a hundred at once to be sure.
    fix:
      title: "{Noun} request returned somebody else's result"
      why: Seen once, on staging, with two test accounts that both use the key "test". Still not something I want to see twice.
      commit: Scope {noun} idempotency keys to the account
      talk: |
        a: Keys are only unique for one caller, so the account has to be part of the lookup.
        b: Did you check the production logs for collisions?
        a: Went back to the day it shipped and found none.
  - module: spreadsheet
    code: |
      """$area as CSV, for people who live in spreadsheets."""

      import csv


      def write(rows, path):
          with open(path, "w", newline="", encoding="utf-8") as file:
              csv.writer(file).writerows(rows)
    mend: ['"utf-8"', '"utf-8-sig"']
    add:
      title: Let operations download {area} as CSV
      why: At present they copy the table out of the browser by hand, every [Monday|morning], and then ask us why the columns are off.
      commit: Add a CSV download of {area}
      talk: |
        a: Same columns as the screen, in the same order. I resisted adding options.
        b: They'll ask for Excel format within a week.
        a: And I will enjoy that week.
    fix:
      title: Umlauts are mangled in the {noun} CSV
      why: Fine in a text editor, gibberish in Excel. Anyone with an ü in their name has become quite hard to find.
      commit: Write a byte order mark in the {noun} CSV
      talk: |
        a: Excel guesses the encoding unless the file starts with a mark. Three bytes, one afternoon.
        b: Does the finance import cope with the extra bytes?
        a: Tried it with yesterday's file, and it does.
  - module: audit
    code: |
      """Who changed which $noun, and how."""


      def changes(before, after):
          return {name: (before.get(name), after.get(name)) for name in after if before.get(name) != after.get(name)}
    mend: ["for name in after if", "for name in before | after if"]
    add:
      title: Keep a trail of staff edits to {area}
      why: Something was changed by hand last week and we could not tell by whom, or from what. Nobody is in trouble, but it took a day.
      commit: Record what staff change on {one}
      talk: |
        a: Stores only the fields that differ, with both values.
        b: Could this end up holding personal data for longer than the record itself?
        a: It's deleted along with the record. Good question though.
    fix:
      title: Cleared fields leave no trace in the {noun} trail
      why: If you edit a note it's logged. If you remove the note altogether, the trail says nothing happened.
      commit: Log removed {noun} fields too
      talk: |
        a: We only walked the keys of the new version. Now it's the union of both.
        b: Neat. I always forget that dicts can do that.
  - module: purge
    code: |
      """Clears out $area that are past keeping."""


      def expired(rows, cutoff):
          return [row for row in rows if row.created_at < cutoff]
    mend: ["row.created_at < cutoff", "row.created_at < cutoff and not row.disputed"]
    add:
      title: Purge ancient {area} on a schedule
      why: The table has never had a row removed. Backups take longer every month, and privacy have started asking questions.
      commit: Select old {area} for the nightly purge
      talk: |
        a: Dry run only for the first week. It logs what it would delete and touches nothing.
        b: Thank you for the dry run. I have been burned by exactly this.
    fix:
      title: Purge would remove {area} that are under dispute
      why: Spotted in the dry-run log. Legal need those kept for as long as the case is open, however old they are.
      commit: Keep disputed {area} out of the purge
      talk: |
        a: Nothing was lost, since deletion is still switched off for this table.
        b: Are there other kinds of hold that we don't know about?
        a: I asked legal, and they say this is the only one.
  - module: timing
    code: |
      """Times $noun operations."""

      import time
      from contextlib import contextmanager


      @contextmanager
      def timed(report):
          clock = time.time
          started = clock()
          try:
              yield
          finally:
              report(clock() - started)
    mend: ["time.time", "time.monotonic"]
    add:
      title: We cannot tell how slow {area} are
      why: People say it feels sluggish [after lunch|in the evenings]. We have no numbers either way, so every discussion is a matter of taste.
      commit: Measure how long {noun} operations take
      talk: |
        a: A context manager, so that it reports even when the body raises.
        b: Mind the label cardinality when you wire it up. No customer ids, please.
        a: Only the operation's name.
    fix:
      title: Negative durations on the {noun} dashboard
      why: According to the graph, a few requests finished before they began. Flattering, but unlikely.
      commit: Time {area} with a monotonic clock
      talk: |
        a: The wall clock gets nudged backwards now and then. This one doesn't.
        b: Shame. I liked being faster than light.
  - module: cache
    code: |
      """Keeps recently read $area in memory."""

      _seen = {}


      def read(key, load):
          if key not in _seen:
              _seen[key] = load(key)
          return _seen[key]


      def forget(key):
          del _seen[key]
    mend: ["del _seen[key]", "_seen.pop(key, None)"]
    add:
      title: The same {noun} is fetched [a dozen|twenty] times per request
      why: Every template helper loads it afresh. The database doesn't complain, but the trace looks like a barcode.
      commit: Cache {noun} reads
      talk: |
        a: Cuts the queries on the detail page by about three quarters. Writes call forget.
        b: I'm wary of caches. What clears it between requests?
        a: The middleware does. If it bites us I'll take it out myself.
    fix:
      title: KeyError when saving a brand new {noun}
      why: Only happens if nothing has read it first, which is why none of the tests noticed.
      commit: Allow forgetting {one} that was never cached
      talk: |
        a: Forgetting something you never knew should not be an error.
        b: Words to live by.
  - module: validation
    code: |
      """Checks $one before it is saved."""

      REQUIRED = ("account_id", "depot_id", "position")


      def missing(fields):
          return [name for name in REQUIRED if not fields.get(name)]
    mend: ["not fields.get(name)", "fields.get(name) is None"]
    add:
      title: Reject incomplete {area} at the door
      why: Half-filled records get in through the bulk tool and blow up hours later, a long way from whoever sent them.
      commit: Validate {area} before saving
      talk: |
        a: Reports every missing field at once, so that people don't have to fix them one by one.
        b: How many existing rows would fail this?
        a: A handful, all from the pilot. I've mended them by hand.
    fix:
      title: Zero is treated as missing on {area}
      why: A position of 0 is perfectly legal, and the form insists that you haven't filled it in.
      commit: Accept zero in required {noun} fields
      talk: |
        a: Truthiness strikes again.
        b: Empty strings get through now. Is that intended?
        a: The form turns those into nulls before we see them.
  - module: backfill
    code: |
      """Works through old $area a batch at a time."""


      def batches(ids, size):
          for start in range(0, len(ids) - size, size):
              yield ids[start : start + size]
    mend: ["len(ids) - size", "len(ids)"]
    add:
      title: Backfill the depot on older {area}
      why: Anything from before we had a second depot has a blank there, and every report needs a special case for it.
      commit: Add a batched backfill for {area}
      talk: |
        a: Small batches so that it never holds a lock for long. It can be stopped and restarted.
        b: Please don't run it during the evening peak.
        a: It's down for first thing in the morning, with coffee.
    fix:
      title: "{Noun} backfill leaves a few rows behind"
      why: It reports success, and yet there's always a small remainder untouched at the end of the table.
      commit: Include the last batch of {area}
      talk: |
        a: The range stopped one batch short. I'll rerun it once this is in.
        b: A test with a length that doesn't divide evenly would have caught it.
  - module: redaction
    code: |
      """Keeps personal details out of $noun logs."""

      PRIVATE = {"email", "phone", "address"}


      def redacted(fields):
          return {name: "***" if name in PRIVATE else value for name, value in fields.items()}
    mend: ["name in PRIVATE", "name.lower() in PRIVATE"]
    add:
      title: Phone numbers are showing up in {noun} logs
      why: We log the whole payload on errors. Handy for debugging, much less handy for the privacy review.
      commit: Redact personal fields in {noun} logs
      talk: |
        a: Masks the value and keeps the key, so you can still see that it was sent.
        b: I'd have gone for a list of what's allowed rather than what isn't.
        a: Fair. That's a bigger job, and I want the leak stopped today.
    fix:
      title: Redaction misses capitalised fields on {area}
      why: The older Android build sends "Email" with a capital, and it sails straight through.
      commit: Redact {noun} fields whatever their case
      talk: |
        a: I've also asked for the affected log lines to be scrubbed.
        b: How many people are still on that build?
        a: More than you would believe.
  - module: local_time
    code: |
      """Shows the time of $one as the depot's own clocks do."""


      def shown(moment, depot):
          return moment.replace(tzinfo=depot.zone).strftime("%d %b %H:%M")
    mend: ["replace(tzinfo=depot.zone)", "astimezone(depot.zone)"]
    add:
      title: Show {noun} times in the depot's time zone
      why: Staff are doing the UTC sum in their heads, and for half of the year they get it wrong.
      commit: Format {noun} times for the depot
      talk: |
        a: Storage stays in UTC. This is for display only.
        b: Should we print the zone's name as well?
        a: I tried, and the depot staff asked what it meant.
    fix:
      title: "{Noun} times are still hours out"
      why: The label says local, but the digits are the same as they were in UTC.
      commit: Convert {noun} times instead of relabelling them
      talk: |
        a: replace swaps the zone and leaves the digits. astimezone is the one that does the arithmetic.
        b: Everybody makes this mistake once. I've made it three times.
  - module: states
    code: |
      """The states that $one may move between."""

      NEXT = {
          "draft": {"active"},
          "active": {"closed", "cancelled"},
      }


      def may_move(current, wanted):
          return wanted in NEXT.get(current, ())
    mend: ['{"active"}', '{"active", "cancelled"}']
    add:
      title: Stop {area} from coming back to life
      why: Any status can be set from any other, so a late message can reopen something that was closed days ago.
      commit: Spell out the allowed {noun} transitions
      talk: |
        a: A table, not a framework. I drew it on the whiteboard first and it fitted.
        b: What does the caller get on an illegal move?
        a: A conflict, with both states in the message.
    fix:
      title: Draft {area} cannot be cancelled
      why: Support have to activate them first and then cancel, which sends the customer two baffling emails.
      commit: Let a draft {noun} be cancelled
      talk: |
        a: One arrow was missing from the diagram, and I copied the diagram faithfully.
        b: Update the whiteboard too, somebody has written "do not erase" on it.
  - module: archive
    code: |
      """Hides $area without destroying them."""


      def archive($item, now):
          $item.archived_at = now


      def visible(rows):
          return (row for row in rows if row.archived_at is None)
    mend: ["(row for row in rows if row.archived_at is None)", "[row for row in rows if row.archived_at is None]"]
    add:
      title: Make deleting {one} undoable
      why: The delete button is next to the save button. We have restored from backup twice because of it.
      commit: Archive {area} instead of deleting them
      talk: |
        a: Sets a timestamp and filters on it. The undo button comes separately.
        b: Could we also just move the delete button?
        a: Design are on it, apparently it's contentious.
    fix:
      title: Count of {area} is right but the table is empty
      why: The heading says there are results, and underneath there's nothing. Started when archiving went in.
      commit: Return visible {area} as a list
      talk: |
        a: It was a generator, and counting it used it up.
        b: That's a horrible one to find. How long did it take?
        a: I'd rather not say.
  - module: health
    code: |
      """Tells the load balancer whether $area can be served."""


      def healthy(checks):
          return any(check() for check in checks)
    mend: ["any(", "all("]
    add:
      title: Give the {noun} service a real health check
      why: The present one returns OK if the process exists. It would say the same with the database on fire.
      commit: Check dependencies in the {noun} health endpoint
      talk: |
        a: Each dependency gets one cheap probe.
        b: Careful that a slow probe doesn't take every host out at once.
        a: They each have a short deadline of their own.
    fix:
      title: "{Noun} health check passed during the failover drill"
      why: We unplugged its database on purpose and it stayed green throughout.
      commit: Require every {noun} probe to pass
      talk: |
        a: any should have been all. Three letters each, in my defence.
        b: And I approved it, so let's never speak of this.
  - module: factories
    code: |
      """Builds $area for tests."""

      DEFAULTS = {"state": "draft", "depot_id": "riverside"}


      def build(**fields):
          made = DEFAULTS
          made.update(fields)
          return made
    mend: ["made = DEFAULTS", "made = dict(DEFAULTS)"]
    add:
      title: "{Noun} tests need forty lines of setup each"
      why: Everyone copies the nearest test and changes one value, so nobody knows which of the other values matter.
      commit: Add a test factory for {area}
      talk: |
        a: A test now names only what it cares about. I'll convert the old ones as I touch them.
        b: Oh, this is going to make my week better.
    fix:
      title: "{Noun} tests fail when run in a different order"
      why: Each passes alone. Shuffle them and a different one falls over every time.
      commit: Stop {noun} tests from sharing one dict
      talk: |
        a: The factory was editing its own defaults, so each test inherited the leftovers of the last.
        b: Shall we turn shuffling on in CI for good?
        a: Yes, once I've had a quiet day to see what else falls out.
  - module: ordering
    code: |
      """The order in which staff see $area."""


      def in_order(rows):
          return sorted(rows, key=lambda row: row.label)
    mend: ["row.label)", "(row.label.casefold(), row.id))"]
    add:
      title: "{Area} come back in a different order on every refresh"
      why: There's no sort at all, so we get whatever the database feels like. People lose their place constantly.
      commit: Sort {area} by label
      talk: |
        a: Alphabetical, because that's what the three people I asked expected.
        b: Why not sort in the query?
        a: The label is computed. It's never more than a screenful.
    fix:
      title: Lowercase {noun} labels sink to the bottom
      why: '"Zucchini" comes before "apples", and two with the same label keep trading places.'
      commit: Sort {area} without regard to case
      talk: |
        a: Folds the case, and breaks ties by id so that the order is stable.
        b: Accents will be next, but this is already much better.
  - module: references
    code: |
      """Reads the reference that a customer quotes for $one."""

      import re

      _REFERENCE = re.compile(r"[A-Z]{2}[0-9]{6}")


      def parse(text):
          found = _REFERENCE.fullmatch(text)
          return found and found[0]
    mend: ["fullmatch(text)", "fullmatch(text.strip().upper())"]
    add:
      title: Look up {one} by its short reference
      why: Customers read the short code over the phone, and the admin tool only takes the long id.
      commit: Parse short {noun} references
      talk: |
        a: Two letters and six digits. Anything else falls through to the ordinary search.
        b: Do we ever issue the letter O? That's going to be fun on the phone.
        a: We don't, somebody wise left it out years ago.
    fix:
      title: Pasted {noun} references are not found
      why: Typing it works and pasting from an email doesn't. I suspect something invisible.
      commit: Trim {noun} references before matching
      talk: |
        a: A trailing space, as ever. I made it forgive lower case while I was there.
        b: Support are going to send you flowers.
  - module: summary
    code: |
      """The morning summary of yesterday's $area."""


      def failure_rate(rows):
          failed = sum(row.failed for row in rows)
          return failed / len(rows)
    mend: ["failed / len(rows)", "failed / len(rows) if rows else 0.0"]
    add:
      title: Send a morning summary of {area}
      why: Operations would like one number at breakfast, rather than a dashboard with thirty.
      commit: Work out the daily {noun} failure rate
      talk: |
        a: Just the rate for now. If anyone reads it we can add more.
        b: Whose midnight does "yesterday" end at?
        a: The depot's.
    fix:
      title: No {noun} summary after a depot holiday
      why: The job crashed on the one day when there was nothing to report.
      commit: Survive a day with no {area}
      talk: |
        a: Division by zero. A quiet day now counts as nothing having failed.
        b: Philosophically debatable, practically fine.
  - module: locking
    code: |
      """Stops two people from overwriting each other's edits to $one."""


      def save(stored, edited):
          if edited.version < stored.version:
              raise ValueError("somebody else has changed this")
          edited.version = stored.version
          return edited
    mend: ["edited.version = stored.version", "edited.version = stored.version + 1"]
    add:
      title: Two agents editing one {noun} overwrite each other
      why: The last to press save wins, and the other never finds out. It happens most at shift change.
      commit: Refuse stale {noun} edits
      talk: |
        a: Optimistic locking with a version column. The loser is told, and keeps what they typed.
        b: Glad it isn't a real lock. People go to lunch with that tab open.
    fix:
      title: Edit conflicts on {area} are never detected
      why: The warning has fired zero times since launch, which seemed too good. I tried with two browsers and it is.
      commit: Bump the {noun} version on save
      talk: |
        a: We compared versions diligently and never increased them.
        b: A lesson in being suspicious of quiet metrics.
  - module: permissions
    code: |
      """Which staff may change $area."""

      EDITORS = ("supervisor")


      def may_edit(user):
          return user.role in EDITORS
    mend: ['("supervisor")', '("supervisor",)']
    add:
      title: Limit who can edit {area}
      why: Every staff account can change anything, including the seasonal ones that we create by the hundred.
      commit: Let only supervisors edit {area}
      talk: |
        a: Reading stays open to all staff. I warned the depots on their weekly call.
        b: Is there always a supervisor on the night shift?
        a: I'm told so, in a tone that suggested I shouldn't have asked.
    fix:
      title: Accounts with a blank role can edit {area}
      why: Found while testing something else. An empty role ought to mean no rights, and it appears to mean all of them.
      commit: Make the {noun} editors a real tuple
      talk: |
        a: Without the comma it's a string, and the empty string is in every string.
        b: One character. I need to go and sit down.
  - module: wire
    code: |
      """How the mobile apps receive $area."""

      import json


      def encode(fields):
          return json.dumps(fields, default=float)
    mend: ["default=float", "default=str"]
    add:
      title: One serialiser for {area}, not three
      why: The web, the app and the partner API each build their own JSON, and they have drifted apart.
      commit: Share the {noun} serialiser
      talk: |
        a: I diffed a day of responses before and after. Only the key order changes.
        b: Someone, somewhere, depends on the key order.
        a: Then we are about to meet them.
    fix:
      title: Long tails of nines in {noun} responses
      why: The app is showing 2.9999999 where it should say 3. Decimals are passing through floats on the way out.
      commit: Send {noun} decimals as strings
      talk: |
        a: Both apps already accept strings there. I checked with the oldest version that we support.
        b: Good. Floats had no business being near this.
  - module: duplicates
    code: |
      """Drops repeated $noun messages from the queue."""


      def distinct(messages):
          return list({message.id for message in messages})
    mend: ["{message.id for message in messages}", "dict.fromkeys(message.id for message in messages)"]
    add:
      title: The {noun} worker handles some messages twice
      why: The queue promises at least once, and lately it has been generous.
      commit: Skip repeated {noun} messages
      talk: |
        a: Only within one batch, which covers nearly all the repeats that I sampled.
        b: And the rest?
        a: Harmless, just wasteful. I'd rather not add a table for them.
    fix:
      title: "{Noun} updates are applied out of order"
      why: Now and then an older change lands on top of a newer one. It began around when we started dropping repeats.
      commit: Keep {noun} messages in order when deduplicating
      talk: |
        a: A set forgets the order and a dict doesn't.
        b: And it passed the tests because small integers happen to come out sorted. Lovely.
  - module: snippets
    code: |
      """Shortens notes on $area to fit a handheld's screen."""


      def shortened(note, width):
          return note[:width] + "..."
    mend: ['note[:width] + "..."', 'note if len(note) <= width else note[:width] + "..."']
    add:
      title: Long {noun} notes push the buttons off the screen
      why: Somebody pasted in an entire email thread, and the confirm button ended up below the fold on the handhelds.
      commit: Shorten long {noun} notes
      talk: |
        a: Tapping the note still shows all of it.
        b: Tested on the old scanners with the tiny screens?
        a: Borrowed one from the depot. It smells of onions.
    fix:
      title: Every {noun} note ends in dots
      why: Even "OK" is shown as "OK...", which makes the whole depot sound passive-aggressive.
      commit: Leave short {noun} notes alone
      talk: |
        a: The dots now appear only when something was actually cut.
        b: Looks fine...
        a: Very funny.
  - module: labels
    code: |
      """Says in words how many $area there are."""


      def counted(number):
          return f"{number} $area"
    mend: ['f"{number} $area"', '"1 $noun" if number == 1 else f"{number} $area"']
    add:
      title: Say how many {area} a bulk action will touch
      why: The confirmation only asks "Are you sure?", and people are always sure until they see what they did.
      commit: Put the number of {area} in the confirmation
      talk: |
        a: The count comes from the same query as the action, so the two can't disagree.
        b: Could it turn red above some size?
        a: Nice idea, but for another day.
    fix:
      title: Confirmation says "1 {area}"
      why: Tiny, I know. It has been bothering me for weeks and I have finally cracked.
      commit: Use the singular for one {noun}
      talk: |
        a: The most important change that I will make this year.
        b: Translators will need more than two forms eventually, but yes please.
retired:
  - title: Remove {path}
    why: The shared library does this now, and having two ways is worse than either.
    commit: Drop {path} for the shared version
    talk: |
      a: Nothing imports it any more. All red, my favourite kind of diff.
      b: Did you search the scripts folder too?
      a: And the notebooks.
  - title: "{path} is dead code"
    why: Coverage from production shows no calls since the {noun} screens were rebuilt.
    commit: Delete the unused {path}
    talk: |
      a: It's in the history if we ever miss it.
      b: We won't.
  - title: Take out {path} before the rewrite
    why: The approach doesn't suit how {area} work today. Cleaner to remove it and start again when we need it.
    commit: Retire {path}
    talk: |
      a: I moved its last caller off it earlier.
      b: I remember writing the first version of this. Go on, then.
review_wanted:
  - "a: {pull} is ready when someone has a moment. It's for {ticket}, and it's short."
  - |
    a: {b}, could you look at {pull}? You know the {noun} code best.
    b: After this call.
  - |
    a: Trading reviews: I'll read anything of yours in return for {pull}.
    b: Deal, and you'll regret it.
  - "a: Put up {pull} for {ticket}. No rush, but it's the only thing between me and a clean board."
  - |
    a: Small {noun} change in {pull}, if anyone wants an easy one.
    b: Mine. I need a win today.
  - |
    a: I'd like a sceptical reader for {pull}. It works, and I'm not sure I trust why.
    b: Scepticism is my whole personality. Looking.
  - "a: {ticket} has a pull request now: {pull}. The description is longer than the diff."
  - |
    a: Is anyone free to review {pull} before I lose the context?
    c: Not me, sorry, I'm buried.
    b: I can.
  - "a: Review please, {pull}. CI is green on the first go, which makes me nervous."
  - |
    a: {b}, I put you on {pull} since you commented on this last time.
    b: That'll teach me to have opinions.
approvals:
  - Looks good.
  - Read it twice and found nothing to complain about.
  - Ran it locally against the {noun} fixtures. Works.
  - Nice and small. Thanks, {a}.
  - Ship it.
  - Happy with this. I'd have named things differently, but that's taste.
  - Approving. Keep an eye on the {noun} graphs after it deploys.
  - Clear description, made this easy to review.
  - Yes. Should have been done ages ago.
  - Fine by me, no need for another round.
  - I tried to break it and couldn't.
  - Good to go once CI agrees.
  - This does what {ticket} asks and nothing else, which I appreciate.
  - Makes sense. I learned something about {area} from reading it.
  - LGTM, and thanks for not tidying the rest of the file at the same time.
  - Checked it on staging. All as described.
  - No objections. Tell support when it's live, they've been asking.
  - Simpler than what I had in mind, so better.
  - Approved from the train, but I did read it properly.
  - Easy to revert if we're wrong, so let's go.
  - That matches what we sketched. Merge away.
  - I went looking for an edge case and you'd already thought of it.
  - Good. One fewer thing to explain to new people.
  - Sorry for the wait, {a}. All fine.
  - Compared it with how the other packages do this, and it's consistent.
  - Can't fault it.
  - The {noun} code is slowly becoming a nice place.
  - Thumbs up. I'll rebase mine on top.
