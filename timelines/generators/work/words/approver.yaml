file: |
  # Schema migrations for $area need a review from:
  @$value
added:
  - Record who signs off {noun} migrations
  - Name an approver for changes to the {noun} tables
merged:
  - title: Make {new} the approver for {noun} migrations
    body: Agreed in our one-to-one. The last few were reviewed jointly, as practice.
    review: Well earned.
  - title: Rotate the {noun} migration approver
    body: It has been the same person for a long time, and reviews were queueing up.
    review: Yes, overdue.
  - title: Update the APPROVER file for {area}
    body: "{old} asked to be let off. I checked that the successor is willing."
    review: Thanks for sorting it out without a meeting.
  - title: Hand over sign-off for the {noun} schema
    body: Whoever rebuilt the indexes should be the one who guards them.
    review: Hard to argue with that.
declined:
  - title: Make {rival} the approver for {noun} migrations
    body: Would save waiting across time zones.
    review: Not yet. I'd like a few more shadowed reviews first, so please close this.
  - title: Swap the {noun} migration approver
    body: I haven't asked {rival}, but I'm sure it's fine.
    review: I did ask, and it isn't. Leaving the file as it is.
outdated:
  - |
    a: Who signs off {noun} migrations?
    b: {old} did my last one, but that was a good while back. There's a file in the repo that says.
  - |
    b: The database checklist names {old} as approver for {noun} migrations. It's a PDF, so draw your own conclusions about its age.
  - |
    a: Out of habit I was about to send my {noun} migration to {old}. Haven't checked whether that still holds.
migrations:
  - {name: index_created_at, message: "Index {area} by creation time", sql: "CREATE INDEX CONCURRENTLY ${package}_created_at ON $package (created_at);\n"}
  - {name: add_note, message: "Add a support note to {area}", sql: "ALTER TABLE $package ADD COLUMN support_note text;\n"}
  - {name: drop_legacy_id, message: "Drop the legacy id from {area}", sql: "ALTER TABLE $package DROP COLUMN legacy_id;\n"}
  - {name: require_depot, message: "Require a depot on {area}", sql: "ALTER TABLE $package ALTER COLUMN depot_id SET NOT NULL;\n"}
questions:
  first:
    - Who has to sign off schema migrations for {area}?
    - I have a change to the {noun} tables. Who is the approver for those migrations?
  next:
    - And who signs off schema migrations in that area?
    - Who is the approver for that area's migrations?
errands:
  first:
    - {form: request_review, text: "Open a pull request for my branch {branch} in {repo}, and request a review from whoever signs off {noun} migrations."}
    - form: nudge
      text: 'DM the approver for {noun} migrations: "{quoted}"'
      quoted: &notes ["A migration for {area} is coming your way tomorrow.", "Have you got ten minutes for a {noun} schema question?"]
  next:
    - {form: request_review, text: "My branch {branch} in {repo} has a migration for that area. Open a pull request with its approver as the reviewer."}
    - {form: nudge, text: 'DM whoever signs off migrations in that area: "{quoted}"', quoted: *notes}
