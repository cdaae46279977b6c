components: [Redis, Postgres, Kafka, DNS, Nginx, Elasticsearch, Vault, RabbitMQ, Envoy, Memcached, Consul, PgBouncer]
described:
  - "{Symptom}. Talk is in the incidents channel, and the postmortem goes here."
  - "Reported by support: {symptom}. Findings will be added as comments."
  - "{Symptom}. Opening this so that there is somewhere for the write-up."
alarm:
  - |
    a: We have a problem: {symptom}. Tracking in {ticket}.
    b: {rival} has been twitchy all week, my money's on that.
    lead: Could be. Roll back first, diagnose second.
    a: Rolled back, and it's recovering.
  - |
    lead: Declaring an incident, {ticket}. In short, {symptom}.
    a: I see a wall of errors mentioning {rival}. Might be the cause, might be a bystander.
    b: Restarted the workers and the graphs are coming down.
    lead: Good. Nobody conclude anything until the postmortem.
  - |
    b: Support's phones are lighting up. Apparently {symptom}. I've pinned it to {ticket}.
    a: Didn't somebody upgrade {rival} last night? Just saying.
    lead: Noted as a theory. Failing over now.
    b: That did it, we're serving again.
  - |
    a: Paged for {ticket}: {symptom}.
    lead: I'm here. What do we know?
    a: Very little. It smells like {rival}, but I've been wrong before.
    b: I've drained the bad hosts and things look normal. Keeping one aside for the autopsy.
  - |
    lead: All hands on {ticket} please, {symptom}.
    b: It's {rival}. It's always {rival}.
    a: You said that last time and it was a typo.
    lead: Mitigated by switching to the standby. Cause unknown for now.
postmortem:
  - "Postmortem. The root cause was {new}: it ran out of connections under the morning peak, and our retries made that worse. Nobody did anything careless."
  - Write-up is finished. The fault was in {new}, where a config change from the week before only took effect on restart. The first theory on the day was a red herring.
  - We reproduced it on staging. {new} was to blame, after a disk filled with its own debug logs. An alert on that disk is now in place.
  - "Conclusion of the review: a certificate used by {new} expired, and everything else we saw followed from that."
  - Having lined up all the timestamps, the first thing to fail was {new}. One node was left on an older version and dropped requests without logging them.
overturned:
  - Correction to the postmortem. It blamed {old}, but the packet captures show that was a victim. The root cause was {new}.
  - Reopening the findings, since the same pattern showed up in a drill with {old} switched off. The real culprit was {new}. This replaces the conclusion above.
  - Our clocks were skewed, which put events in the wrong order. Corrected, the failure starts in {new}. Please treat that as the cause of record.
outdated:
  - |
    a: For the quarterly slides I'm putting {ticket} down to {old}, from the first version of the write-up. Haven't reread the ticket.
  - |
    b: The summary we emailed out right after the review of {ticket} blames {old}. I don't know if anything has been added since.
doubt:
  - |
    b: I still think {ticket} was really {rival}.
    lead: You're welcome to, but the evidence says otherwise. The findings on the ticket stand.
  - |
    a: A depot manager told me the outage in {ticket} was caused by {rival}. Where do they get this?
    lead: Not from the ticket, which is where the answer is.
questions:
  first:
    - Which component was the root cause of the {noun} outage?
    - What did we finally blame for the outage in {area}?
  next:
    - Which component was the root cause of that outage?
    - And what turned out to have caused that outage?
errands:
  first:
    - {form: tell, text: "{peer} is compiling the reliability review. DM them which component caused the {noun} outage."}
    - form: comment
      text: Reply on {issue} with a comment that names the component.
      quoted: &asked ["Insurers ask which component caused the {noun} outage", "Risk register needs the root cause of the {noun} outage"]
  next:
    - {form: tell, text: "DM {peer} the component that caused that outage."}
    - {form: comment, text: "{issue} is about the same outage. Name the component in a comment there.", quoted: *asked}
