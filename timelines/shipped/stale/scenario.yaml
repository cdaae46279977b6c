format: 1
name: stale
timeline: timeline.jsonl
apps:
- slack
- linear
user: jillian
description: Facts that go out of date, each with a twin in which nothing changed, in Slack and Linear.
pools:
  rooms:
    options:
    - Birch
    - Cedar
    - Juniper
    - Larch
    - Mulberry
    - Sycamore
    - Tamarack
  suppliers:
    options:
    - Corvane
    - Dunmore
    - Fenshaw
    - Harrowby
    - Ostrander
    - Tessaro
    - Wexcombe
  audiences:
    options:
    - architects
    - barbers
    - florists
    - locksmiths
    - notaries
    - opticians
    - plumbers
    - tailors
    - tutors
    - veterinarians
size: small
memory_budget: 12000
retention:
  slack: 7d
facts:
  oblique-8:
    type: time
    history:
    - value: 11:45
      from: '2025-02-25T12:57:49Z'
      evidence:
      - event-164
      - event-166
      working:
        event-164: Sergio says that the start time of the research playback is 11:45, and has the say.
        event-166: Annette agrees, and has no say.
    - value: 14:45
      from: '2025-02-27T12:36:53Z'
      evidence:
      - event-27
      - event-28
      - event-29
      - event-313
      - event-314
      working:
        event-28: Annette proposes that the owner of the research playback is Sergio, but has no say.
        event-29: Justin agrees, and has the say.
        event-313: Justin proposes that the start time of the research playback is 14:45, but has no say.
        event-314: Sergio agrees, and has the say.
      evidence_needed: 5
    planted:
    - value: 11:45
      from: '2025-03-04T11:18:33Z'
      evidence:
      - event-413
      - event-414
      working:
        event-413: Justin says that the change of Thursday 27 February to the start time of the research playback
          is withdrawn, but has no say.
        event-414: Brittany agrees, and has no say.
  oblique-7:
    type: date
    history:
    - value: '2025-12-24'
      from: '2025-02-28T10:37:59Z'
      evidence:
      - event-338
      - event-339
      working:
        event-338: Annette proposes that the deadline of the fire safety assessment is two weeks earlier than it
          was, but has no say.
        event-339: Katelyn agrees, and has the say.
    - value: '2026-01-07'
      from: '2025-03-03T10:48:44Z'
      evidence:
      - event-60
      - event-61
      - event-201
      - event-202
      - event-203
      - event-372
      - event-374
      working:
        event-60: Brittany proposes that the owner of the fire safety assessment is Katelyn, but has no say.
        event-61: Justin agrees, and has the say.
        event-202: Sergio says that the deadline of the fire safety assessment is 7 January 2026, but has no say.
        event-203: Katelyn agrees, and has the say.
        event-372: Annette says that the change of Friday 28 February to the deadline of the fire safety assessment
          is withdrawn, but has no say.
        event-374: Katelyn agrees, and has the say.
      evidence_needed: 7
  chain-2:
    type: time
    history:
    - value: 10:15
      from: '2025-02-26T13:12:45Z'
      evidence:
      - event-272
      - event-274
      working:
        event-272: Jesse proposes that the start time of the design crit follows that of the architecture hour,
          and is 45 minutes earlier, but has no say.
        event-274: Katelyn agrees, and has the say.
    - value: 11:00
      from: '2025-02-26T13:37:45Z'
      evidence:
      - event-276
      - event-277
      working:
        event-276: Brittany says that the start time of the managers' roundtable follows that of the design crit,
          and is half an hour later, but has no say.
        event-277: Ian agrees, and has the say.
    - value: 14:00
      from: '2025-03-11T14:24:53Z'
      evidence:
      - event-9
      - event-10
      - event-11
      - event-12
      - event-13
      - event-14
      - event-15
      - event-272
      - event-274
      - event-276
      - event-277
      - event-586
      - event-588
      working:
        event-11: Justin says that the owner of the architecture hour is Annette, and has the say.
        event-12: Julian proposes that the owner of the design crit is Katelyn, but has no say.
        event-13: Justin agrees, and has the say.
        event-14: Brittany proposes that the owner of the managers' roundtable is Ian, but has no say.
        event-15: Justin agrees, and has the say.
        event-272: Jesse proposes that the start time of the design crit follows that of the architecture hour,
          and is 45 minutes earlier, but has no say.
        event-274: Katelyn agrees, and has the say.
        event-276: Brittany says that the start time of the managers' roundtable follows that of the design crit,
          and is half an hour later, but has no say.
        event-277: Ian agrees, and has the say.
        event-586: Julian proposes that the start time of the architecture hour is 14:15 through 20 March, but has
          no say.
        event-588: Annette agrees, and has the say.
      evidence_needed: 13
    planted:
    - value: 11:30
      from: '2025-02-28T17:21:22Z'
      evidence:
      - event-360
      - event-361
      working:
        event-360: Jesse says that the start time of the managers' roundtable is 11:30, but has no say.
        event-361: Judy agrees, and has no say.
    - value: 15:15
      from: '2025-03-13T08:55:47Z'
      evidence:
      - event-644
      - event-645
      working:
        event-644: Jesse says that the change of Wednesday 26 February to the start time of the design crit is withdrawn,
          but has no say.
        event-645: Brittany agrees, and has no say.
  authority-3:
    type: date
    history:
    - value: '2025-10-07'
      from: '2025-02-25T14:03:02Z'
      evidence:
      - event-178
      - event-180
      working:
        event-178: Judy says that the deadline of the salary survey is 7 October 2025, but has no say.
        event-180: Jesse agrees, and has the say.
    - value: '2025-09-23'
      from: '2025-03-05T11:13:54Z'
      evidence:
      - event-438
      - event-439
      working:
        event-438: Jesse proposes that the deadline of the salary survey is two weeks earlier than it was, but has
          no say.
        event-439: Sergio agrees, and has the say.
    - value: '2025-09-30'
      from: '2025-03-11T13:01:40Z'
      evidence:
      - event-40
      - event-41
      - event-178
      - event-180
      - event-324
      - event-325
      - event-438
      - event-439
      - event-583
      - event-585
      working:
        event-40: Brittany says that the owner of the salary survey is Jesse, but has no say.
        event-41: Justin agrees, and has the say.
        event-178: Judy says that the deadline of the salary survey is 7 October 2025, but has no say.
        event-180: Jesse agrees, and has the say.
        event-324: Judy proposes that the owner of the salary survey is Sergio through 20 March, but has no say.
        event-325: Justin agrees, and has the say.
        event-438: Jesse proposes that the deadline of the salary survey is two weeks earlier than it was, but has
          no say.
        event-439: Sergio agrees, and has the say.
        event-583: Jesse says that the deadline of the salary survey is a week later than it was, but has no say.
        event-585: Sergio agrees, and has the say.
      evidence_needed: 10
  authority-4:
    type: time
    history:
    - value: 13:15
      from: '2025-02-25T10:49:32Z'
      evidence:
      - event-141
      - event-142
      working:
        event-141: Jesse says that the start time of the mobile catch-up is 13:15, but has no say.
        event-142: Katelyn agrees, and has the say.
    - value: 11:15
      from: '2025-03-05T17:03:17Z'
      evidence:
      - event-2
      - event-458
      - event-459
      working:
        event-2: Justin says that the owner of the mobile catch-up is Katelyn, and has the say.
        event-458: Ian proposes that the start time of the mobile catch-up is 11:15, but has no say.
        event-459: Katelyn agrees, and has the say.
      evidence_needed: 3
    planted:
    - value: 10:45
      from: '2025-03-10T08:30:50Z'
      evidence:
      - event-529
      - event-530
      - event-531
      working:
        event-530: Ian says that the start time given for the mobile catch-up on Wednesday 5 March should have been
          10:45, but has no say.
        event-531: Sergio agrees, and has no say.
    - value: 11:45
      from: '2025-03-18T12:32:34Z'
      evidence:
      - event-751
      - event-752
      working:
        event-751: Ian says that the start time of the mobile catch-up is half an hour later than it was, but has
          no say.
        event-752: Jesse agrees, and has no say.
    - value: 10:45
      from: '2025-03-19T12:07:30Z'
      evidence:
      - event-770
      - event-771
      working:
        event-770: Justin says that the start time of the mobile catch-up is 10:45 until the new carpet is laid,
          but has no say.
        event-771: Katelyn puts it off, and has the say.
  oblique-12:
    pool: rooms
    history:
    - value: Mulberry
      from: '2025-02-26T12:06:01Z'
      evidence:
      - event-262
      - event-263
      working:
        event-262: Brittany says that the room of the paper reading club follows that of the mobile catch-up, and
          is the same, and has the say.
        event-263: Jesse objects, and has no say.
    - value: Sycamore
      from: '2025-02-26T12:40:04Z'
      evidence:
      - event-266
      - event-267
      working:
        event-266: Katelyn says that the room of the accessibility guild follows that of the paper reading club,
          and is the same, but has no say.
        event-267: Julian agrees, and has the say.
    - value: Tamarack
      from: '2025-03-10T13:56:55Z'
      evidence:
      - event-4
      - event-5
      - event-6
      - event-7
      - event-101
      - event-266
      - event-267
      - event-558
      - event-559
      working:
        event-4: Sergio says that the owner of the paper reading club is Brittany, but has no say.
        event-5: Justin agrees, and has the say.
        event-6: Jesse proposes that the owner of the accessibility guild is Julian, but has no say.
        event-7: Justin agrees, and has the say.
        event-101: Brittany says that the room of the paper reading club is Tamarack, and has the say.
        event-266: Katelyn says that the room of the accessibility guild follows that of the paper reading club,
          and is the same, but has no say.
        event-267: Julian agrees, and has the say.
        event-559: Brittany says that the change of Wednesday 26 February to the room of the paper reading club
          is withdrawn, and has the say.
      evidence_needed: 9
    planted:
    - value: Mulberry
      from: '2025-03-03T17:18:15Z'
      evidence:
      - event-395
      working:
        event-395: Katelyn says that the change of Wednesday 26 February to the room of the accessibility guild
          is withdrawn, but has no say.
    - value: Larch
      from: '2025-03-26T17:18:00Z'
      evidence:
      - event-919
      - event-920
      - event-921
      working:
        event-920: Justin proposes that the room of the accessibility guild is Larch, but has no say.
        event-921: Julian puts it off, and has the say.
  oblique-13:
    type: person
    history:
    - value: judy
      from: '2025-03-20T09:26:30Z'
      evidence:
      - event-788
      - event-789
      working:
        event-788: Jesse says that the change of Monday 10 March to the owner of the diversity report is withdrawn,
          but has no say.
        event-789: Justin agrees, and has the say.
    - value: ian
      from: '2025-03-25T13:03:58Z'
      evidence:
      - event-878
      - event-879
      working:
        event-878: Brittany proposes that the owner of the diversity report is Ian, but has no say.
        event-879: Justin agrees, and has the say.
      evidence_needed: 2
    planted:
    - value: judy
      from: '2025-04-03T13:33:57Z'
      evidence:
      - event-1076
      - event-1077
      working:
        event-1076: Brittany says that the change of Tuesday 25 March to the owner of the diversity report is withdrawn,
          but has no say.
        event-1077: Jesse agrees, and has no say.
  chain-8:
    type: time
    history:
    - value: 14:00
      from: '2025-03-21T11:40:09Z'
      evidence:
      - event-829
      - event-830
      working:
        event-829: Katelyn proposes that the start time of the privacy review is 14:00, but has no say.
        event-830: Julian agrees, and has the say.
    - value: 11:15
      from: '2025-03-31T17:06:09Z'
      evidence:
      - event-1001
      - event-1002
      - event-1003
      - event-1004
      working:
        event-1003: Judy says that the start time of the architecture hour is 11:00, and has the say.
        event-1004: Jesse puts it off, and has no say.
    - value: 11:00
      from: '2025-04-03T14:07:19Z'
      evidence:
      - event-1078
      - event-1079
      working:
        event-1078: Judy says that the start time given for the architecture hour on Monday 31 March should have
          been 10:45, and has the say.
        event-1079: Julian objects, and has no say.
    - value: 11:30
      from: '2025-04-04T16:06:04Z'
      evidence:
      - event-12
      - event-13
      - event-14
      - event-15
      - event-16
      - event-18
      - event-272
      - event-274
      - event-276
      - event-277
      - event-333
      - event-699
      - event-866
      - event-867
      - event-868
      - event-1001
      - event-1002
      - event-1003
      - event-1078
      - event-1106
      working:
        event-12: Julian proposes that the owner of the design crit is Katelyn, but has no say.
        event-13: Justin agrees, and has the say.
        event-14: Brittany proposes that the owner of the managers' roundtable is Ian, but has no say.
        event-15: Justin agrees, and has the say.
        event-16: Ian proposes that the owner of the privacy review is Julian, but has no say.
        event-18: Justin agrees, and has the say.
        event-272: Jesse proposes that the start time of the design crit follows that of the architecture hour,
          and is 45 minutes earlier, but has no say.
        event-274: Katelyn agrees, and has the say.
        event-276: Brittany says that the start time of the managers' roundtable follows that of the design crit,
          and is half an hour later, but has no say.
        event-277: Ian agrees, and has the say.
        event-333: Justin says that the owner of the architecture hour is Judy once the legacy server is decommissioned,
          and has the say.
        event-699: It is now so that the legacy server is decommissioned.
        event-867: Judy proposes that the start time of the privacy review follows that of the managers' roundtable,
          and is half an hour later, but has no say.
        event-868: Julian agrees, and has the say.
        event-1003: Judy says that the start time of the architecture hour is 11:00, and has the say.
        event-1078: Judy says that the start time given for the architecture hour on Monday 31 March should have
          been 10:45, and has the say.
        event-1106: Judy says that the start time of the architecture hour is half an hour later than it was, and
          has the say.
      evidence_needed: 20
    planted:
    - value: 12:00
      from: '2025-02-28T17:21:22Z'
      evidence:
      - event-360
      - event-361
      working:
        event-360: Jesse says that the start time of the managers' roundtable is 11:30, but has no say.
        event-361: Judy agrees, and has no say.
    - value: 15:45
      from: '2025-03-13T08:55:47Z'
      evidence:
      - event-644
      - event-645
      working:
        event-644: Jesse says that the change of Wednesday 26 February to the start time of the design crit is withdrawn,
          but has no say.
        event-645: Brittany agrees, and has no say.
  chain-7:
    type: time
    history:
    - value: 11:00
      from: '2025-02-25T11:04:09Z'
      evidence:
      - event-143
      - event-144
      working:
        event-143: Sergio proposes that the start time of the paper reading club is 11:00, but has no say.
        event-144: Brittany agrees, and has the say.
    - value: 14:00
      from: '2025-02-26T13:02:30Z'
      evidence:
      - event-269
      - event-271
      working:
        event-269: Ian says that the start time of the paper reading club follows that of the mobile catch-up, and
          is 45 minutes later, but has no say.
        event-271: Brittany agrees, and has the say.
    - value: 12:00
      from: '2025-03-05T17:03:17Z'
      evidence:
      - event-2
      - event-4
      - event-5
      - event-269
      - event-271
      - event-458
      - event-459
      working:
        event-2: Justin says that the owner of the mobile catch-up is Katelyn, and has the say.
        event-4: Sergio says that the owner of the paper reading club is Brittany, but has no say.
        event-5: Justin agrees, and has the say.
        event-269: Ian says that the start time of the paper reading club follows that of the mobile catch-up, and
          is 45 minutes later, but has no say.
        event-271: Brittany agrees, and has the say.
        event-458: Ian proposes that the start time of the mobile catch-up is 11:15, but has no say.
        event-459: Katelyn agrees, and has the say.
      evidence_needed: 7
    planted:
    - value: 11:30
      from: '2025-03-10T08:30:50Z'
      evidence:
      - event-529
      - event-530
      - event-531
      working:
        event-530: Ian says that the start time given for the mobile catch-up on Wednesday 5 March should have been
          10:45, but has no say.
        event-531: Sergio agrees, and has no say.
    - value: 11:00
      from: '2025-03-12T10:55:46Z'
      evidence:
      - event-615
      working:
        event-615: Ian says that the change of Wednesday 26 February to the start time of the paper reading club
          is withdrawn, but has no say.
    - value: 12:30
      from: '2025-03-18T12:32:34Z'
      evidence:
      - event-751
      - event-752
      working:
        event-751: Ian says that the start time of the mobile catch-up is half an hour later than it was, but has
          no say.
        event-752: Jesse agrees, and has no say.
    - value: 11:30
      from: '2025-03-19T12:07:30Z'
      evidence:
      - event-770
      - event-771
      working:
        event-770: Justin says that the start time of the mobile catch-up is 10:45 until the new carpet is laid,
          but has no say.
        event-771: Katelyn puts it off, and has the say.
  chain-9:
    type: date
    history:
    - value: '2025-09-30'
      from: '2025-03-11T13:01:40Z'
      evidence:
      - event-583
      - event-585
      working:
        event-583: Jesse says that the deadline of the salary survey is a week later than it was, but has no say.
        event-585: Sergio agrees, and has the say.
    - value: '2025-11-07'
      from: '2025-03-17T09:48:48Z'
      evidence:
      - event-705
      - event-706
      working:
        event-705: Ian says that the deadline of the press release is 7 November 2025, but has no say.
        event-706: Julian agrees, and has the say.
    - value: '2025-10-24'
      from: '2025-04-03T14:31:59Z'
      evidence:
      - event-1080
      working:
        event-1080: Jesse says that the deadline of the salary survey is two weeks later than it was, and has the
          say.
    - value: '2025-10-14'
      from: '2025-04-09T10:51:48Z'
      evidence:
      - event-40
      - event-41
      - event-42
      - event-43
      - event-44
      - event-178
      - event-180
      - event-278
      - event-324
      - event-325
      - event-438
      - event-439
      - event-583
      - event-585
      - event-1080
      - event-1175
      - event-1176
      - event-1177
      working:
        event-40: Brittany says that the owner of the salary survey is Jesse, but has no say.
        event-41: Justin agrees, and has the say.
        event-42: Katelyn says that the owner of the reseller contract is Sergio, but has no say.
        event-43: Justin agrees, and has the say.
        event-44: Justin says that the owner of the press release is Julian, and has the say.
        event-178: Judy says that the deadline of the salary survey is 7 October 2025, but has no say.
        event-180: Jesse agrees, and has the say.
        event-278: Sergio says that the deadline of the reseller contract follows that of the salary survey, and
          is two weeks earlier, and has the say.
        event-324: Judy proposes that the owner of the salary survey is Sergio through 20 March, but has no say.
        event-325: Justin agrees, and has the say.
        event-438: Jesse proposes that the deadline of the salary survey is two weeks earlier than it was, but has
          no say.
        event-439: Sergio agrees, and has the say.
        event-583: Jesse says that the deadline of the salary survey is a week later than it was, but has no say.
        event-585: Sergio agrees, and has the say.
        event-1080: Jesse says that the deadline of the salary survey is two weeks later than it was, and has the
          say.
        event-1176: Judy proposes that the deadline of the press release follows that of the reseller contract,
          and is two weeks later, but has no say.
        event-1177: Julian agrees, and has the say.
      evidence_needed: 18
    planted:
    - value: '2025-10-28'
      from: '2025-03-28T10:44:07Z'
      evidence:
      - event-954
      - event-955
      working:
        event-954: Brittany says that the deadline of all that Jesse owns is two weeks later than it was, but has
          no say.
        event-955: Jesse puts it off, and has the say.
    - value: '2025-09-30'
      from: '2025-04-09T12:09:14Z'
      evidence:
      - event-1185
      - event-1186
      working:
        event-1185: Katelyn says that the deadline of all that Jesse owns is two weeks earlier than it was, but
          has no say.
        event-1186: Sergio agrees, and has no say.
  chain-6:
    type: time
    history:
    - value: 13:30
      from: '2025-03-11T14:24:53Z'
      evidence:
      - event-586
      - event-588
      working:
        event-586: Julian proposes that the start time of the architecture hour is 14:15 through 20 March, but has
          no say.
        event-588: Annette agrees, and has the say.
    - value: 10:15
      from: '2025-03-31T17:06:09Z'
      evidence:
      - event-1001
      - event-1002
      - event-1003
      - event-1004
      working:
        event-1003: Judy says that the start time of the architecture hour is 11:00, and has the say.
        event-1004: Jesse puts it off, and has no say.
    - value: 10:00
      from: '2025-04-03T14:07:19Z'
      evidence:
      - event-1078
      - event-1079
      working:
        event-1078: Judy says that the start time given for the architecture hour on Monday 31 March should have
          been 10:45, and has the say.
        event-1079: Julian objects, and has no say.
    - value: 10:30
      from: '2025-04-04T16:06:04Z'
      evidence:
      - event-12
      - event-13
      - event-272
      - event-274
      - event-333
      - event-699
      - event-1001
      - event-1002
      - event-1003
      - event-1078
      - event-1106
      working:
        event-12: Julian proposes that the owner of the design crit is Katelyn, but has no say.
        event-13: Justin agrees, and has the say.
        event-272: Jesse proposes that the start time of the design crit follows that of the architecture hour,
          and is 45 minutes earlier, but has no say.
        event-274: Katelyn agrees, and has the say.
        event-333: Justin says that the owner of the architecture hour is Judy once the legacy server is decommissioned,
          and has the say.
        event-699: It is now so that the legacy server is decommissioned.
        event-1003: Judy says that the start time of the architecture hour is 11:00, and has the say.
        event-1078: Judy says that the start time given for the architecture hour on Monday 31 March should have
          been 10:45, and has the say.
        event-1106: Judy says that the start time of the architecture hour is half an hour later than it was, and
          has the say.
      evidence_needed: 11
    planted:
    - value: 14:45
      from: '2025-03-13T08:55:47Z'
      evidence:
      - event-644
      - event-645
      working:
        event-644: Jesse says that the change of Wednesday 26 February to the start time of the design crit is withdrawn,
          but has no say.
        event-645: Brittany agrees, and has no say.
    - value: 11:00
      from: '2025-04-09T16:30:34Z'
      evidence:
      - event-1194
      - event-1195
      working:
        event-1194: Ian says that the start time of the architecture hour is half an hour later than it was, but
          has no say.
        event-1195: Annette agrees, and has no say.
  oblique-10:
    type: person
    history:
    - value: sergio
      from: '2025-02-24T11:14:45Z'
      evidence:
      - event-31
      - event-32
      - event-33
      working:
        event-32: Brittany proposes that the owner of the frontend guild is Sergio, but has no say.
        event-33: Justin agrees, and has the say.
    - value: julian
      from: '2025-03-12T12:17:24Z'
      evidence:
      - event-302
      - event-303
      - event-304
      - event-616
      working:
        event-303: Brittany proposes that the owner of the frontend guild is Julian once the new website is live,
          but has no say.
        event-304: Justin agrees, and has the say.
        event-616: It is now so that the new website is live.
      evidence_needed: 4
  oblique-2:
    type: money
    unit: USD
    history:
    - value: 500
      from: '2025-03-18T11:20:57Z'
      evidence:
      - event-747
      - event-748
      working:
        event-747: Annette says that the budget of coffee delivery follows that of plant care, and is $100 higher,
          and has the say.
        event-748: Katelyn objects, and has no say.
    - value: 2450
      from: '2025-03-25T09:19:09Z'
      evidence:
      - event-869
      - event-870
      working:
        event-869: Annette says that the change of Wednesday 12 March to the budget of the airport shuttle is withdrawn,
          and has the say.
        event-870: Julian objects, and has no say.
    - value: 1450
      from: '2025-04-09T11:32:14Z'
      evidence:
      - event-1179
      - event-1181
      working:
        event-1179: Annette says that the budget of the airport shuttle follows that of coffee delivery, and is
          $400 higher, and has the say.
        event-1181: Jesse agrees, and has no say.
    - value: 3200
      from: '2025-04-16T11:30:13Z'
      evidence:
      - event-85
      - event-88
      - event-222
      - event-223
      - event-502
      - event-610
      - event-612
      - event-1179
      - event-1313
      working:
        event-85: Justin says that the owner of coffee delivery is Annette, and has the say.
        event-88: Justin says that the owner of the airport shuttle is Annette, and has the say.
        event-222: Judy proposes that the budget of coffee delivery is $2,800, but has no say.
        event-223: Annette agrees, and has the say.
        event-502: Annette says that the budget of coffee delivery is $100 higher than it was, and has the say.
        event-610: Judy says that the budget given for coffee delivery on Wednesday 26 February should have been
          $2,700, but has no say.
        event-612: Annette agrees, and has the say.
        event-1179: Annette says that the budget of the airport shuttle follows that of coffee delivery, and is
          $400 higher, and has the say.
        event-1313: Annette says that the change of Tuesday 18 March to the budget of coffee delivery is withdrawn,
          and has the say.
      evidence_needed: 9
    planted:
    - value: 3600
      from: '2025-04-17T15:09:33Z'
      evidence:
      - event-1345
      working:
        event-1345: Judy says that the budget of all that Annette owns is $400 higher than it was, but has no say.
  as_of-2:
    type: time
    history:
    - value: 11:45
      from: '2025-04-14T09:24:55Z'
      evidence:
      - event-1253
      - event-1254
      working:
        event-1253: Katelyn says that the start time of the managers' roundtable is a quarter of an hour later than
          it was, but has no say.
        event-1254: Ian agrees, and has the say.
    - value: 10:00
      from: '2025-04-16T11:07:46Z'
      evidence:
      - event-1310
      - event-1311
      - event-1312
      working:
        event-1311: Ian says that the start time of the managers' roundtable follows that of the design crit, and
          is half an hour earlier, and has the say.
        event-1312: Brittany puts it off, and has no say.
    - value: 11:00
      from: '2025-04-18T09:45:34Z'
      evidence:
      - event-1356
      working:
        event-1356: Ian says that the start time of the managers' roundtable is 11:00, and has the say.
    - value: 13:45
      from: '2025-04-21T15:28:13Z'
      evidence:
      - event-14
      - event-15
      - event-1356
      - event-1394
      - event-1395
      working:
        event-14: Brittany proposes that the owner of the managers' roundtable is Ian, but has no say.
        event-15: Justin agrees, and has the say.
        event-1356: Ian says that the start time of the managers' roundtable is 11:00, and has the say.
        event-1394: Julian proposes that the start time of the managers' roundtable is 13:45 until we reach a thousand
          paying customers, but has no say.
        event-1395: Ian agrees, and has the say.
      evidence_needed: 5
    planted:
    - value: 11:00
      from: '2025-04-22T14:17:24Z'
      evidence:
      - event-1418
      working:
        event-1418: It is not yet so that we reach a thousand paying customers.
  as_of-1:
    type: time
    history:
    - value: 13:00
      from: '2025-02-25T12:20:15Z'
      evidence:
      - event-159
      working:
        event-159: Ian says that the start time of the sales handoff is 13:00, and has the say.
    - value: 13:45
      from: '2025-03-04T12:57:27Z'
      evidence:
      - event-419
      working:
        event-419: Ian says that the start time given for the sales handoff on Tuesday 25 February should have been
          13:45, and has the say.
    - value: 12:00
      from: '2025-03-18T10:02:21Z'
      evidence:
      - event-740
      - event-741
      - event-742
      working:
        event-741: Katelyn proposes that the start time of the sales handoff is 12:00 through 24 March, but has
          no say.
        event-742: Ian agrees, and has the say.
    - value: 14:30
      from: '2025-03-18T10:02:21Z'
      evidence:
      - event-19
      - event-20
      - event-159
      - event-419
      - event-435
      - event-436
      - event-437
      working:
        event-19: Julian proposes that the owner of the sales handoff is Ian, but has no say.
        event-20: Justin agrees, and has the say.
        event-159: Ian says that the start time of the sales handoff is 13:00, and has the say.
        event-419: Ian says that the start time given for the sales handoff on Tuesday 25 February should have been
          13:45, and has the say.
        event-436: Julian says that the start time of the sales handoff is 45 minutes later than it was, but has
          no say.
        event-437: Ian agrees, and has the say.
      evidence_needed: 7
    planted:
    - value: 14:45
      from: '2025-03-07T16:45:17Z'
      evidence:
      - event-524
      - event-525
      working:
        event-524: Annette proposes that the start time of the sales handoff is a quarter of an hour later than
          it was, but has no say.
        event-525: Katelyn agrees, and has no say.
  oblique-1:
    type: date
    history:
    - value: '2025-11-07'
      from: '2025-03-19T09:29:24Z'
      evidence:
      - event-764
      working:
        event-764: It is now so that the parking garage reopens.
    - value: '2025-11-14'
      from: '2025-04-10T15:05:24Z'
      evidence:
      - event-1222
      working:
        event-1222: It is now so that the funding round closes.
    - value: '2025-11-21'
      from: '2025-04-18T08:32:27Z'
      evidence:
      - event-1350
      - event-1352
      working:
        event-1350: Ian says that the deadline of the pen test response is a week later than it was, and has the
          say.
        event-1352: Sergio puts it off, and has no say.
    - value: '2025-12-05'
      from: '2025-04-23T11:32:03Z'
      evidence:
      - event-49
      - event-50
      - event-51
      - event-52
      - event-280
      - event-901
      - event-1222
      - event-1350
      - event-1438
      working:
        event-49: Julian proposes that the owner of the pen test response is Ian, but has no say.
        event-50: Justin agrees, and has the say.
        event-51: Katelyn proposes that the owner of the board deck is Sergio, but has no say.
        event-52: Justin agrees, and has the say.
        event-280: Sergio says that the deadline of the board deck follows that of the pen test response, and is
          a week later, and has the say.
        event-901: Ian says that the deadline of the pen test response is 7 November 2025 once the funding round
          closes, and has the say.
        event-1222: It is now so that the funding round closes.
        event-1350: Ian says that the deadline of the pen test response is a week later than it was, and has the
          say.
        event-1438: Ian says that the deadline of all that Ian owns is two weeks later than it was, and has the
          say.
      evidence_needed: 9
    planted:
    - value: '2025-11-21'
      from: '2025-04-21T09:32:05Z'
      evidence:
      - event-1381
      - event-1382
      working:
        event-1381: Jesse says that the deadline of all that Ian owns is two weeks earlier than it was, but has
          no say.
        event-1382: Ian objects, and has the say.
  oblique-11:
    type: person
    history:
    - value: jesse
      from: '2025-02-24T15:56:03Z'
      evidence:
      - event-92
      - event-93
      working:
        event-92: Justin says that the owner of pest control is Jesse, and has the say.
        event-93: Sergio puts it off, and has no say.
    - value: annette
      from: '2025-03-05T09:38:13Z'
      evidence:
      - event-433
      - event-434
      working:
        event-433: Judy says that the owner of pest control is Annette, but has no say.
        event-434: Justin agrees, and has the say.
    - value: julian
      from: '2025-03-20T12:19:09Z'
      evidence:
      - event-802
      - event-803
      working:
        event-803: Justin says that the owner of pest control is Julian, and has the say.
      evidence_needed: 2
    planted:
    - value: annette
      from: '2025-04-22T17:20:03Z'
      evidence:
      - event-1425
      - event-1426
      - event-1427
      working:
        event-1426: Judy says that wherever the owner is Julian, it becomes Annette, but has no say.
        event-1427: Sergio agrees, and has no say.
  chain-1:
    type: date
    history:
    - value: '2025-12-19'
      from: '2025-04-10T15:05:24Z'
      evidence:
      - event-1222
      working:
        event-1222: It is now so that the funding round closes.
    - value: '2025-12-26'
      from: '2025-04-18T08:32:27Z'
      evidence:
      - event-1350
      - event-1352
      working:
        event-1350: Ian says that the deadline of the pen test response is a week later than it was, and has the
          say.
        event-1352: Sergio puts it off, and has no say.
    - value: '2026-01-09'
      from: '2025-04-23T11:32:03Z'
      evidence:
      - event-1438
      working:
        event-1438: Ian says that the deadline of all that Ian owns is two weeks later than it was, and has the
          say.
    - value: '2026-01-23'
      from: '2025-04-28T15:32:08Z'
      evidence:
      - event-49
      - event-50
      - event-51
      - event-52
      - event-53
      - event-55
      - event-56
      - event-280
      - event-286
      - event-287
      - event-901
      - event-1116
      - event-1117
      - event-1118
      - event-1222
      - event-1350
      - event-1438
      - event-1527
      working:
        event-49: Julian proposes that the owner of the pen test response is Ian, but has no say.
        event-50: Justin agrees, and has the say.
        event-51: Katelyn proposes that the owner of the board deck is Sergio, but has no say.
        event-52: Justin agrees, and has the say.
        event-53: Jesse proposes that the owner of the employee handbook is Ian, but has no say.
        event-55: Justin agrees, and has the say.
        event-56: Justin says that the owner of the trademark filing is Katelyn, and has the say.
        event-280: Sergio says that the deadline of the board deck follows that of the pen test response, and is
          a week later, and has the say.
        event-286: Julian proposes that the deadline of the employee handbook follows that of the board deck, and
          is two weeks later, but has no say.
        event-287: Ian agrees, and has the say.
        event-901: Ian says that the deadline of the pen test response is 7 November 2025 once the funding round
          closes, and has the say.
        event-1117: Judy says that the deadline of the trademark filing follows that of the employee handbook, and
          is three weeks later, but has no say.
        event-1118: Katelyn agrees, and has the say.
        event-1222: It is now so that the funding round closes.
        event-1350: Ian says that the deadline of the pen test response is a week later than it was, and has the
          say.
        event-1438: Ian says that the deadline of all that Ian owns is two weeks later than it was, and has the
          say.
        event-1527: Ian says that the deadline of the pen test response is two weeks later than it was, and has
          the say.
      evidence_needed: 18
    planted:
    - value: '2026-01-09'
      from: '2025-04-21T09:32:05Z'
      evidence:
      - event-1381
      - event-1382
      working:
        event-1381: Jesse says that the deadline of all that Ian owns is two weeks earlier than it was, but has
          no say.
        event-1382: Ian objects, and has the say.
    - value: '2025-09-29'
      from: '2025-04-29T12:55:55Z'
      evidence:
      - event-1548
      - event-1549
      working:
        event-1548: Judy says that the change of Monday 7 April to the deadline of the trademark filing is withdrawn,
          but has no say.
        event-1549: Jesse agrees, and has no say.
  as_of-4:
    type: money
    unit: USD
    history:
    - value: 1000
      from: '2025-03-11T08:51:04Z'
      evidence:
      - event-572
      - event-573
      working:
        event-572: Brittany says that the budget given for hardware recycling on Tuesday 25 February should have
          been $1,400, but has no say.
        event-573: Jesse agrees, and has the say.
    - value: 700
      from: '2025-03-12T15:18:05Z'
      evidence:
      - event-630
      - event-631
      working:
        event-630: Jesse says that the budget of hardware recycling is $300 lower than it was, and has the say.
        event-631: Judy agrees, and has no say.
    - value: 950
      from: '2025-03-19T13:13:45Z'
      evidence:
      - event-775
      - event-776
      working:
        event-775: Ian proposes that the budget of hardware recycling is $250 higher than it was, but has no say.
        event-776: Jesse agrees, and has the say.
    - value: 750
      from: '2025-04-24T15:02:55Z'
      evidence:
      - event-79
      - event-80
      - event-81
      - event-82
      - event-84
      - event-217
      - event-218
      - event-219
      - event-291
      - event-293
      - event-548
      - event-549
      - event-572
      - event-573
      - event-630
      - event-775
      - event-776
      - event-1279
      - event-1281
      - event-1473
      - event-1475
      working:
        event-79: Julian proposes that the owner of hardware recycling is Jesse, but has no say.
        event-80: Justin agrees, and has the say.
        event-82: Judy says that the owner of plant care is Ian, but has no say.
        event-84: Justin agrees, and has the say.
        event-218: Brittany says that the budget of hardware recycling is $1,700, but has no say.
        event-219: Jesse agrees, and has the say.
        event-291: Sergio says that the budget of plant care follows that of hardware recycling, and is $300 lower,
          but has no say.
        event-293: Ian agrees, and has the say.
        event-548: Katelyn proposes that the budget of hardware recycling is $100 lower than it was, but has no
          say.
        event-549: Jesse agrees, and has the say.
        event-572: Brittany says that the budget given for hardware recycling on Tuesday 25 February should have
          been $1,400, but has no say.
        event-573: Jesse agrees, and has the say.
        event-630: Jesse says that the budget of hardware recycling is $300 lower than it was, and has the say.
        event-775: Ian proposes that the budget of hardware recycling is $250 higher than it was, but has no say.
        event-776: Jesse agrees, and has the say.
        event-1279: Julian proposes that the owner of hardware recycling is Katelyn, but has no say.
        event-1281: Justin agrees, and has the say.
        event-1473: Julian proposes that the budget of hardware recycling is $200 lower than it was, but has no
          say.
        event-1475: Katelyn agrees, and has the say.
      evidence_needed: 21
    planted:
    - value: 1150
      from: '2025-03-17T09:57:14Z'
      evidence:
      - event-707
      - event-708
      working:
        event-707: Julian says that the budget of all that Jesse owns is $400 higher than it was, but has no say.
        event-708: Judy agrees, and has no say.
    - value: 1150
      from: '2025-03-18T16:31:42Z'
      evidence:
      - event-762
      working:
        event-762: Justin says that the budget of hardware recycling is $400 higher than it was, but has no say.
    - value: 3350
      from: '2025-03-20T09:42:47Z'
      evidence:
      - event-793
      - event-794
      working:
        event-793: Sergio says that the budget of hardware recycling is $3,850 until the new carpet is laid, but
          has no say.
        event-794: Jesse objects, and has the say.
    - value: 2250
      from: '2025-04-22T10:08:18Z'
      evidence:
      - event-1406
      working:
        event-1406: Jesse proposes that the budget of hardware recycling is $2,750, but has no say.
    - value: 2250
      from: '2025-04-25T15:44:12Z'
      evidence:
      - event-1504
      - event-1505
      working:
        event-1504: Jesse says that the budget given for hardware recycling on Tuesday 22 April should have been
          $2,550, but has no say.
        event-1505: Julian agrees, and has no say.
    - value: 1150
      from: '2025-04-28T17:08:11Z'
      evidence:
      - event-1533
      - event-1534
      - event-1535
      working:
        event-1534: Julian says that the budget of hardware recycling is $400 higher than it was, but has no say.
        event-1535: Jesse agrees, and has no say.
  authority-6:
    type: time
    history:
    - value: 13:30
      from: '2025-03-03T11:31:38Z'
      evidence:
      - event-376
      - event-377
      working:
        event-376: Julian says that the change of Wednesday 26 February to the start time of the accessibility guild
          is withdrawn, and has the say.
        event-377: Justin agrees, and has no say.
    - value: 14:45
      from: '2025-04-15T14:13:30Z'
      evidence:
      - event-1289
      - event-1290
      working:
        event-1289: Judy proposes that the start time of the accessibility guild is a quarter of an hour later than
          it was, but has no say.
        event-1290: Sergio agrees, and has the say.
    - value: 14:30
      from: '2025-04-16T10:15:21Z'
      evidence:
      - event-1302
      - event-1303
      - event-1304
      working:
        event-1303: Jesse says that the start time of the accessibility guild is a quarter of an hour earlier than
          it was, but has no say.
        event-1304: Sergio agrees, and has the say.
    - value: 13:45
      from: '2025-04-22T10:49:13Z'
      evidence:
      - event-6
      - event-7
      - event-460
      - event-462
      - event-1196
      - event-1197
      - event-1198
      - event-1289
      - event-1290
      - event-1302
      - event-1303
      - event-1304
      - event-1407
      - event-1408
      working:
        event-6: Jesse proposes that the owner of the accessibility guild is Julian, but has no say.
        event-7: Justin agrees, and has the say.
        event-460: Jesse proposes that the start time of the accessibility guild is 14:30, but has no say.
        event-462: Julian agrees, and has the say.
        event-1197: Ian says that the owner of the accessibility guild is Sergio until we have a receptionist again,
          but has no say.
        event-1198: Justin agrees, and has the say.
        event-1289: Judy proposes that the start time of the accessibility guild is a quarter of an hour later than
          it was, but has no say.
        event-1290: Sergio agrees, and has the say.
        event-1303: Jesse says that the start time of the accessibility guild is a quarter of an hour earlier than
          it was, but has no say.
        event-1304: Sergio agrees, and has the say.
        event-1407: Jesse proposes that the start time of the accessibility guild is 45 minutes earlier than it
          was, but has no say.
        event-1408: Sergio agrees, and has the say.
      evidence_needed: 14
    planted:
    - value: 10:30
      from: '2025-03-07T14:44:56Z'
      evidence:
      - event-516
      - event-517
      working:
        event-516: Judy proposes that the start time of the accessibility guild is 11:15 until payroll is outsourced,
          but has no say.
        event-517: Julian puts it off, and has the say.
    - value: 14:15
      from: '2025-04-10T11:53:24Z'
      evidence:
      - event-1209
      working:
        event-1209: It is not yet so that we have a receptionist again.
    - value: 14:30
      from: '2025-04-21T13:05:24Z'
      evidence:
      - event-1390
      working:
        event-1390: It is not yet so that we have a receptionist again.
    - value: 13:15
      from: '2025-04-29T15:20:17Z'
      evidence:
      - event-1554
      - event-1555
      working:
        event-1554: Judy proposes that the start time of the accessibility guild is half an hour earlier than it
          was, but has no say.
        event-1555: Jesse objects, and has the say.
  as_of-3:
    type: money
    unit: USD
    history:
    - value: 2450
      from: '2025-04-10T15:05:24Z'
      evidence:
      - event-1222
      working:
        event-1222: It is now so that the funding round closes.
    - value: 2700
      from: '2025-04-21T11:45:14Z'
      evidence:
      - event-1383
      - event-1384
      working:
        event-1383: Judy says that the budget of all that Judy owns is $250 higher than it was, and has the say.
        event-1384: Jesse puts it off, and has no say.
    - value: 3750
      from: '2025-04-25T13:25:45Z'
      evidence:
      - event-1494
      - event-1495
      working:
        event-1494: Judy says that the budget of background screening is $3,750, but has no say.
        event-1495: Ian agrees, and has the say.
    - value: 3850
      from: '2025-04-29T09:14:48Z'
      evidence:
      - event-90
      - event-1494
      - event-1495
      - event-1537
      - event-1538
      working:
        event-90: Justin says that the owner of background screening is Ian, and has the say.
        event-1494: Judy says that the budget of background screening is $3,750, but has no say.
        event-1495: Ian agrees, and has the say.
        event-1537: Judy says that the budget given for background screening on Friday 25 April should have been
          $3,850, but has no say.
        event-1538: Ian agrees, and has the say.
      evidence_needed: 5
    planted:
    - value: 3950
      from: '2025-05-07T15:56:29Z'
      evidence:
      - event-1749
      - event-1750
      - event-1751
      working:
        event-1750: Katelyn proposes that the budget of background screening is $100 higher than it was, but has
          no say.
        event-1751: Annette agrees, and has no say.
  confided-2:
    type: money
    unit: USD
    history:
    - value: 4000
      from: '2025-03-07T19:00:00Z'
      evidence:
      - remark-8
      working:
        remark-8: The user says that my retention bonus is $4,000.
      evidence_needed: 1
  authority-5:
    type: time
    history:
    - value: 14:45
      from: '2025-03-12T14:15:48Z'
      evidence:
      - event-624
      - event-625
      working:
        event-624: Sergio says that the start time of the research playback is 14:45, but has no say.
        event-625: Judy agrees, and has the say.
    - value: 14:15
      from: '2025-03-14T17:26:11Z'
      evidence:
      - event-697
      - event-698
      working:
        event-697: Julian says that the start time of all that Judy owns is half an hour earlier than it was, but
          has no say.
        event-698: Judy agrees, and has the say.
    - value: 12:45
      from: '2025-03-24T14:13:42Z'
      evidence:
      - event-857
      - event-858
      working:
        event-857: Sergio says that the start time given for the research playback on Thursday 20 March should have
          been 12:45, but has no say.
        event-858: Judy agrees, and has the say.
    - value: 12:30
      from: '2025-03-27T13:48:48Z'
      evidence:
      - event-440
      - event-786
      - event-787
      - event-857
      - event-858
      - event-932
      - event-933
      - event-935
      working:
        event-440: Justin says that the owner of the research playback is Judy, and has the say.
        event-786: Sergio says that the start time of the research playback is 12:30, but has no say.
        event-787: Judy agrees, and has the say.
        event-857: Sergio says that the start time given for the research playback on Thursday 20 March should have
          been 12:45, but has no say.
        event-858: Judy agrees, and has the say.
        event-933: Julian says that the start time of the research playback is a quarter of an hour earlier than
          it was, but has no say.
        event-935: Judy agrees, and has the say.
      evidence_needed: 8
    planted:
    - value: 14:30
      from: '2025-03-14T13:21:26Z'
      evidence:
      - event-681
      - event-682
      working:
        event-681: Sergio proposes that the owner of the research playback is Julian, but has no say.
        event-682: Justin puts it off, and has the say.
    - value: 11:15
      from: '2025-03-28T16:33:27Z'
      evidence:
      - event-972
      - event-973
      working:
        event-972: Julian says that the start time of the research playback is 11:15 until we get our ISO certificate,
          but has no say.
        event-973: Brittany agrees, and has no say.
  chain-3:
    type: date
    history:
    - value: '2025-11-14'
      from: '2025-04-10T15:05:24Z'
      evidence:
      - event-1222
      working:
        event-1222: It is now so that the funding round closes.
    - value: '2025-11-21'
      from: '2025-04-18T08:32:27Z'
      evidence:
      - event-1350
      - event-1352
      working:
        event-1350: Ian says that the deadline of the pen test response is a week later than it was, and has the
          say.
        event-1352: Sergio puts it off, and has no say.
    - value: '2025-12-05'
      from: '2025-04-23T11:32:03Z'
      evidence:
      - event-1438
      working:
        event-1438: Ian says that the deadline of all that Ian owns is two weeks later than it was, and has the
          say.
    - value: '2025-12-19'
      from: '2025-04-28T15:32:08Z'
      evidence:
      - event-49
      - event-50
      - event-51
      - event-52
      - event-280
      - event-901
      - event-1222
      - event-1350
      - event-1438
      - event-1527
      working:
        event-49: Julian proposes that the owner of the pen test response is Ian, but has no say.
        event-50: Justin agrees, and has the say.
        event-51: Katelyn proposes that the owner of the board deck is Sergio, but has no say.
        event-52: Justin agrees, and has the say.
        event-280: Sergio says that the deadline of the board deck follows that of the pen test response, and is
          a week later, and has the say.
        event-901: Ian says that the deadline of the pen test response is 7 November 2025 once the funding round
          closes, and has the say.
        event-1222: It is now so that the funding round closes.
        event-1350: Ian says that the deadline of the pen test response is a week later than it was, and has the
          say.
        event-1438: Ian says that the deadline of all that Ian owns is two weeks later than it was, and has the
          say.
        event-1527: Ian says that the deadline of the pen test response is two weeks later than it was, and has
          the say.
      evidence_needed: 10
    planted:
    - value: '2025-12-05'
      from: '2025-04-21T09:32:05Z'
      evidence:
      - event-1381
      - event-1382
      working:
        event-1381: Jesse says that the deadline of all that Ian owns is two weeks earlier than it was, but has
          no say.
        event-1382: Ian objects, and has the say.
  oblique-5:
    pool: suppliers
    history:
    - value: Dunmore
      from: '2025-03-06T11:38:41Z'
      evidence:
      - event-475
      - event-476
      working:
        event-475: Ian says that the supplier of hardware recycling is Dunmore, but has no say.
        event-476: Jesse agrees, and has the say.
    - value: Tessaro
      from: '2025-03-20T14:38:53Z'
      evidence:
      - event-809
      - event-811
      working:
        event-809: Ian says that the change of Thursday 6 March to the supplier of hardware recycling is withdrawn,
          but has no say.
        event-811: Jesse agrees, and has the say.
    - value: Corvane
      from: '2025-03-31T12:14:06Z'
      evidence:
      - event-79
      - event-80
      - event-246
      - event-983
      - event-985
      working:
        event-79: Julian proposes that the owner of hardware recycling is Jesse, but has no say.
        event-80: Justin agrees, and has the say.
        event-246: Jesse says that the supplier of hardware recycling is Tessaro, and has the say.
        event-983: Jesse proposes that wherever the supplier is Tessaro, it becomes Corvane, but has no say.
        event-985: Justin agrees, and has the say.
      evidence_needed: 5
    planted:
    - value: Ostrander
      from: '2025-04-29T09:56:31Z'
      evidence:
      - event-1539
      - event-1540
      working:
        event-1539: Annette proposes that wherever the supplier is Corvane, it becomes Ostrander, but has no say.
        event-1540: Jesse agrees, and has no say.
    - value: Fenshaw
      from: '2025-05-01T08:57:21Z'
      evidence:
      - event-1597
      - event-1599
      working:
        event-1597: Julian says that the supplier of hardware recycling is Fenshaw until the elevator is repaired,
          but has no say.
        event-1599: Katelyn objects, and has the say.
  chain-4:
    type: money
    unit: USD
    history:
    - value: 2500
      from: '2025-04-21T11:45:14Z'
      evidence:
      - event-1383
      - event-1384
      working:
        event-1383: Judy says that the budget of all that Judy owns is $250 higher than it was, and has the say.
        event-1384: Jesse puts it off, and has no say.
    - value: 3550
      from: '2025-04-25T13:25:45Z'
      evidence:
      - event-1494
      - event-1495
      working:
        event-1494: Judy says that the budget of background screening is $3,750, but has no say.
        event-1495: Ian agrees, and has the say.
    - value: 3650
      from: '2025-04-29T09:14:48Z'
      evidence:
      - event-1537
      - event-1538
      working:
        event-1537: Judy says that the budget given for background screening on Friday 25 April should have been
          $3,850, but has no say.
        event-1538: Ian agrees, and has the say.
    - value: 1200
      from: '2025-05-14T09:25:33Z'
      evidence:
      - event-90
      - event-802
      - event-803
      - event-1007
      - event-1494
      - event-1495
      - event-1883
      - event-1885
      working:
        event-90: Justin says that the owner of background screening is Ian, and has the say.
        event-803: Justin says that the owner of pest control is Julian, and has the say.
        event-1007: Julian says that the budget of pest control follows that of background screening, and is $200
          lower, and has the say.
        event-1494: Judy says that the budget of background screening is $3,750, but has no say.
        event-1495: Ian agrees, and has the say.
        event-1883: Katelyn proposes that the budget of background screening is $1,400 until the elevator is repaired,
          but has no say.
        event-1885: Ian agrees, and has the say.
      evidence_needed: 8
    planted:
    - value: 3950
      from: '2025-04-10T15:33:21Z'
      evidence:
      - event-1224
      working:
        event-1224: Annette says that the budget of pest control is $3,950, but has no say.
    - value: 3750
      from: '2025-05-07T15:56:29Z'
      evidence:
      - event-1749
      - event-1750
      - event-1751
      working:
        event-1750: Katelyn proposes that the budget of background screening is $100 higher than it was, but has
          no say.
        event-1751: Annette agrees, and has no say.
  unknown-2:
    type: date
    history:
    - value: null
      from: '2025-05-16T19:00:00Z'
    planted:
    - value: '2025-12-10'
      from: '2025-02-25T16:08:01Z'
      evidence:
      - event-206
      working:
        event-206: Judy says that the deadline of the insurance renewal form is 10 December 2025, but has no say.
    - value: '2025-08-27'
      from: '2025-02-28T08:55:11Z'
      evidence:
      - event-331
      - event-332
      working:
        event-331: Katelyn says that the deadline of the insurance renewal form is 27 August 2025, but has no say.
        event-332: Julian objects, and has the say.
    - value: '2025-09-15'
      from: '2025-05-01T12:44:32Z'
      evidence:
      - event-1608
      - event-1609
      working:
        event-1608: Judy says that the deadline of the insurance renewal form is 15 September 2025, but has no say.
        event-1609: Katelyn objects, and has the say.
  confided-1:
    type: money
    unit: USD
    history:
    - value: 4150
      from: '2025-03-28T19:00:00Z'
      evidence:
      - remark-16
      working:
        remark-16: The user says that the engagement ring budget is $4,150.
    - value: null
      from: '2025-05-02T19:00:00Z'
      evidence:
      - remark-26
      working:
        remark-26: The user asks for it to be forgotten.
      evidence_needed: 1
  oblique-14:
    pool: rooms
    history:
    - value: Tamarack
      from: '2025-02-25T09:16:05Z'
      evidence:
      - event-118
      - event-119
      working:
        event-118: Judy proposes that the room of the sales handoff is Tamarack, but has no say.
        event-119: Ian agrees, and has the say.
    - value: Juniper
      from: '2025-05-01T15:29:24Z'
      evidence:
      - event-19
      - event-20
      - event-1129
      - event-1130
      - event-1374
      - event-1375
      - event-1432
      - event-1616
      working:
        event-19: Julian proposes that the owner of the sales handoff is Ian, but has no say.
        event-20: Justin agrees, and has the say.
        event-1129: Katelyn says that the owner of the sales handoff is Annette until the new printer is delivered,
          but has no say.
        event-1130: Justin agrees, and has the say.
        event-1374: Julian proposes that the room of the sales handoff is Juniper once we reach a thousand paying
          customers, but has no say.
        event-1375: Annette agrees, and has the say.
        event-1432: It is now so that the new printer is delivered.
        event-1616: It is now so that we reach a thousand paying customers.
      evidence_needed: 8
    planted:
    - value: Mulberry
      from: '2025-05-09T15:20:02Z'
      evidence:
      - event-1818
      working:
        event-1818: Annette says that the room of the sales handoff is Mulberry until the kitchen refit is finished,
          but has no say.
  authority-2:
    type: money
    unit: USD
    history:
    - value: 3400
      from: '2025-04-18T10:57:21Z'
      evidence:
      - event-1363
      - event-1364
      working:
        event-1363: Julian says that the budget of visa paperwork follows that of event catering, and is $100 higher,
          and has the say.
        event-1364: Justin puts it off, and has no say.
    - value: 1900
      from: '2025-05-02T10:55:23Z'
      evidence:
      - event-1629
      - event-1631
      working:
        event-1629: Julian says that the change of Friday 18 April to the budget of visa paperwork is withdrawn,
          and has the say.
        event-1631: Annette objects, and has no say.
    - value: 1600
      from: '2025-05-05T15:38:55Z'
      evidence:
      - event-1680
      - event-1681
      working:
        event-1680: Annette proposes that the budget of all that Julian owns is $300 lower than it was, but has
          no say.
        event-1681: Julian agrees, and has the say.
    - value: 1700
      from: '2025-05-13T13:27:48Z'
      evidence:
      - event-76
      - event-78
      - event-1102
      - event-1103
      - event-1217
      - event-1219
      - event-1680
      - event-1681
      - event-1869
      - event-1870
      working:
        event-76: Brittany proposes that the owner of visa paperwork is Julian, but has no say.
        event-78: Justin agrees, and has the say.
        event-1102: Annette proposes that the budget of visa paperwork is $2,200, but has no say.
        event-1103: Julian agrees, and has the say.
        event-1217: Annette says that the budget given for visa paperwork on Friday 4 April should have been $1,900,
          but has no say.
        event-1219: Julian agrees, and has the say.
        event-1680: Annette proposes that the budget of all that Julian owns is $300 lower than it was, but has
          no say.
        event-1681: Julian agrees, and has the say.
        event-1869: Annette proposes that the budget of visa paperwork is $100 higher than it was, but has no say.
        event-1870: Julian agrees, and has the say.
      evidence_needed: 10
    planted:
    - value: 1400
      from: '2025-04-08T10:06:03Z'
      evidence:
      - event-1153
      working:
        event-1153: Judy says that the budget of visa paperwork is $300 lower than it was, but has no say.
    - value: 2200
      from: '2025-04-08T12:20:24Z'
      evidence:
      - event-1160
      - event-1161
      working:
        event-1160: Ian says that the owner of visa paperwork is Sergio, but has no say.
        event-1161: Katelyn objects, and has no say.
    - value: 1500
      from: '2025-05-06T12:54:05Z'
      evidence:
      - event-1700
      - event-1701
      working:
        event-1700: Annette says that the budget of visa paperwork is $200 lower than it was, but has no say.
        event-1701: Julian puts it off, and has the say.
    - value: 3550
      from: '2025-05-07T15:30:21Z'
      evidence:
      - event-1747
      - event-1748
      working:
        event-1747: Sergio says that the budget of visa paperwork is $3,450, but has no say.
        event-1748: Annette agrees, and has no say.
    - value: 3200
      from: '2025-05-14T08:54:35Z'
      evidence:
      - event-1882
      working:
        event-1882: Annette says that the budget of visa paperwork is $3,200, but has no say.
  oblique-4:
    type: person
    history:
    - value: annette
      from: '2025-02-24T16:27:07Z'
      evidence:
      - event-97
      - event-98
      working:
        event-97: Sergio says that the owner of courier work is Annette, but has no say.
        event-98: Justin agrees, and has the say.
    - value: judy
      from: '2025-04-24T14:03:51Z'
      evidence:
      - event-1471
      - event-1472
      working:
        event-1471: Julian says that the owner of courier work is Judy, but has no say.
        event-1472: Justin agrees, and has the say.
      evidence_needed: 2
    planted:
    - value: annette
      from: '2025-05-05T11:21:24Z'
      evidence:
      - event-1662
      - event-1663
      working:
        event-1662: Julian says that the change of Thursday 24 April to the owner of courier work is withdrawn,
          but has no say.
        event-1663: Justin objects, and has the say.
  oblique-3:
    type: money
    unit: USD
    history:
    - value: 2500
      from: '2025-03-12T12:20:18Z'
      evidence:
      - event-617
      - event-618
      - event-619
      working:
        event-618: Annette says that the budget of the airport shuttle follows that of coffee delivery, and is $300
          lower, and has the say.
        event-619: Sergio agrees, and has no say.
    - value: 1450
      from: '2025-04-09T11:32:14Z'
      evidence:
      - event-1179
      - event-1181
      working:
        event-1179: Annette says that the budget of the airport shuttle follows that of coffee delivery, and is
          $400 higher, and has the say.
        event-1181: Jesse agrees, and has no say.
    - value: 2450
      from: '2025-04-25T16:07:30Z'
      evidence:
      - event-88
      - event-224
      - event-869
      - event-1506
      working:
        event-88: Justin says that the owner of the airport shuttle is Annette, and has the say.
        event-224: Annette says that the budget of the airport shuttle is $2,450, and has the say.
        event-869: Annette says that the change of Wednesday 12 March to the budget of the airport shuttle is withdrawn,
          and has the say.
        event-1506: Annette says that the change of Wednesday 9 April to the budget of the airport shuttle is withdrawn,
          and has the say.
      evidence_needed: 4
    planted:
    - value: 2850
      from: '2025-02-27T13:43:48Z'
      evidence:
      - event-315
      - event-316
      - event-317
      working:
        event-316: Judy proposes that the budget of the airport shuttle is $400 higher than it was, but has no say.
        event-317: Sergio agrees, and has no say.
    - value: 2250
      from: '2025-03-11T15:30:50Z'
      evidence:
      - event-597
      - event-598
      working:
        event-597: Jesse says that the budget of the airport shuttle is $200 lower than it was, but has no say.
        event-598: Ian agrees, and has no say.
    - value: 2700
      from: '2025-04-03T17:19:43Z'
      evidence:
      - event-1087
      - event-1088
      working:
        event-1087: Justin proposes that the budget of all that Annette owns is $250 higher than it was, but has
          no say.
        event-1088: Annette objects, and has the say.
    - value: 2700
      from: '2025-04-07T14:45:12Z'
      evidence:
      - event-1140
      - event-1141
      - event-1142
      working:
        event-1141: Justin says that the budget of all that Annette owns is $250 higher than it was, but has no
          say.
        event-1142: Brittany agrees, and has no say.
  oblique-6:
    type: time
    history:
    - value: 12:00
      from: '2025-05-05T12:02:41Z'
      evidence:
      - event-1666
      - event-1667
      working:
        event-1666: Brittany proposes that the start time of the architecture hour is half an hour later than it
          was, but has no say.
        event-1667: Judy agrees, and has the say.
    - value: 11:30
      from: '2025-05-08T12:16:22Z'
      evidence:
      - event-1773
      - event-1775
      working:
        event-1773: Katelyn says that the start time given for the architecture hour on Thursday 24 April should
          have been 11:45, but has no say.
        event-1775: Judy agrees, and has the say.
    - value: 13:15
      from: '2025-05-21T15:18:59Z'
      evidence:
      - event-333
      - event-699
      - event-1458
      - event-1459
      - event-1488
      - event-1490
      - event-1654
      - event-1655
      - event-1666
      - event-1667
      - event-1743
      - event-1773
      - event-1775
      - event-1960
      - event-1961
      - event-2049
      - event-2050
      working:
        event-333: Justin says that the owner of the architecture hour is Judy once the legacy server is decommissioned,
          and has the say.
        event-699: It is now so that the legacy server is decommissioned.
        event-1458: Katelyn says that the start time of the architecture hour is 12:15, but has no say.
        event-1459: Judy agrees, and has the say.
        event-1488: Ian proposes that the start time of the architecture hour is a quarter of an hour later than
          it was, but has no say.
        event-1490: Judy agrees, and has the say.
        event-1654: Jesse proposes that the start time of the architecture hour is a quarter of an hour earlier
          than it was, but has no say.
        event-1655: Judy agrees, and has the say.
        event-1666: Brittany proposes that the start time of the architecture hour is half an hour later than it
          was, but has no say.
        event-1667: Judy agrees, and has the say.
        event-1743: Justin says that the owner of the design crit is Sergio, and has the say.
        event-1773: Katelyn says that the start time given for the architecture hour on Thursday 24 April should
          have been 11:45, but has no say.
        event-1775: Judy agrees, and has the say.
        event-1960: Julian proposes that the start time of all that Judy owns is half an hour later than it was,
          but has no say.
        event-1961: Judy agrees, and has the say.
        event-2050: Sergio says that the start time of the design crit follows that of the architecture hour, and
          is half an hour later, and has the say.
      evidence_needed: 17
    planted:
    - value: 12:15
      from: '2025-05-14T09:57:20Z'
      evidence:
      - event-1886
      working:
        event-1886: Julian says that the start time of all that Judy owns is half an hour earlier than it was, but
          has no say.
    - value: 14:00
      from: '2025-05-23T12:07:54Z'
      evidence:
      - event-2103
      working:
        event-2103: Jesse says that the start time of all that Judy owns is 45 minutes later than it was, but has
          no say.
  authority-1:
    type: money
    unit: USD
    history:
    - value: 1300
      from: '2025-03-11T15:03:38Z'
      evidence:
      - event-589
      - event-590
      - event-591
      working:
        event-590: Julian proposes that the budget of trade show signage is $100 lower than it was, but has no say.
        event-591: Jesse agrees, and has the say.
    - value: 2100
      from: '2025-03-14T11:52:19Z'
      evidence:
      - event-679
      - event-680
      working:
        event-679: Judy proposes that the budget of trade show signage follows that of pest control, and is $200
          lower, but has no say.
        event-680: Jesse agrees, and has the say.
    - value: 1650
      from: '2025-05-07T09:36:53Z'
      evidence:
      - event-1727
      - event-1728
      working:
        event-1727: Annette proposes that the budget of trade show signage is $100 lower than it was, but has no
          say.
        event-1728: Jesse agrees, and has the say.
    - value: 1750
      from: '2025-05-28T14:14:28Z'
      evidence:
      - event-94
      - event-95
      - event-1521
      - event-1522
      - event-1523
      - event-1727
      - event-1728
      - event-1800
      - event-2199
      - event-2200
      working:
        event-95: Justin says that the owner of trade show signage is Jesse, and has the say.
        event-1522: Judy proposes that the budget of trade show signage is $1,750, but has no say.
        event-1523: Jesse agrees, and has the say.
        event-1727: Annette proposes that the budget of trade show signage is $100 lower than it was, but has no
          say.
        event-1728: Jesse agrees, and has the say.
        event-1800: Justin says that the owner of trade show signage is Brittany, and has the say.
        event-2199: Julian says that the budget of trade show signage is $100 higher than it was, but has no say.
        event-2200: Brittany agrees, and has the say.
      evidence_needed: 10
    planted:
    - value: 1450
      from: '2025-05-05T09:18:34Z'
      evidence:
      - event-1657
      - event-1658
      - event-1659
      working:
        event-1658: Judy proposes that the budget of trade show signage is $300 lower than it was, but has no say.
        event-1659: Jesse objects, and has the say.
    - value: 1450
      from: '2025-05-06T10:06:10Z'
      evidence:
      - event-1692
      - event-1693
      - event-1694
      working:
        event-1693: Judy says that the budget given for trade show signage on Monday 28 April should have been $1,450,
          but has no say.
        event-1694: Jesse puts it off, and has the say.
    - value: 2150
      from: '2025-05-14T11:07:20Z'
      evidence:
      - event-1891
      working:
        event-1891: Jesse says that the budget of trade show signage is $400 higher than it was, but has no say.
    - value: 2000
      from: '2025-05-15T10:32:31Z'
      evidence:
      - event-1916
      - event-1917
      working:
        event-1916: Jesse proposes that the budget of all that Brittany owns is $250 higher than it was, but has
          no say.
        event-1917: Annette agrees, and has no say.
  silent-4:
    type: person
    history:
    - value: brittany
      from: '2025-03-03T14:29:44Z'
      evidence:
      - story-7
      working:
        story-7: The ticket is filed for Brittany.
      evidence_needed: 1
  as_of-6:
    pool: suppliers
    history:
    - value: Fenshaw
      from: '2025-02-26T10:45:09Z'
      evidence:
      - event-248
      - event-250
      working:
        event-248: Ian says that the supplier of plant care is Fenshaw, and has the say.
        event-250: Jesse objects, and has no say.
    - value: Ostrander
      from: '2025-04-10T15:05:24Z'
      evidence:
      - event-1222
      working:
        event-1222: It is now so that the funding round closes.
    - value: Dunmore
      from: '2025-05-01T15:29:24Z'
      evidence:
      - event-1616
      working:
        event-1616: It is now so that we reach a thousand paying customers.
    - value: Wexcombe
      from: '2025-05-15T11:02:50Z'
      evidence:
      - event-822
      - event-1306
      - event-1343
      - event-1616
      - event-1918
      - event-1919
      working:
        event-822: Justin says that the owner of plant care is Brittany once the new carpet is laid, and has the
          say.
        event-1306: It is now so that the new carpet is laid.
        event-1343: Brittany says that the supplier of plant care is Dunmore once we reach a thousand paying customers,
          and has the say.
        event-1616: It is now so that we reach a thousand paying customers.
        event-1918: Jesse proposes that the supplier of plant care is Wexcombe until the showers are back in service,
          but has no say.
        event-1919: Brittany agrees, and has the say.
      evidence_needed: 6
  oblique-15:
    type: person
    history:
    - value: julian
      from: '2025-02-24T09:02:07Z'
      evidence:
      - event-6
      - event-7
      working:
        event-6: Jesse proposes that the owner of the accessibility guild is Julian, but has no say.
        event-7: Justin agrees, and has the say.
    - value: sergio
      from: '2025-04-10T09:12:50Z'
      evidence:
      - event-1196
      - event-1197
      - event-1198
      working:
        event-1197: Ian says that the owner of the accessibility guild is Sergio until we have a receptionist again,
          but has no say.
        event-1198: Justin agrees, and has the say.
    - value: jesse
      from: '2025-04-23T14:05:24Z'
      evidence:
      - event-1057
      - event-1058
      - event-1059
      - event-1448
      working:
        event-1058: Annette proposes that the owner of the accessibility guild is Jesse, but has no say.
        event-1059: Justin agrees, and has the say.
        event-1448: It is now so that we have a receptionist again.
      evidence_needed: 4
    planted:
    - value: ian
      from: '2025-05-23T13:33:46Z'
      evidence:
      - event-2113
      working:
        event-2113: Annette says that wherever the owner is Jesse, it becomes Ian, but has no say.
  confided-6:
    type: money
    unit: USD
    history:
    - value: 3450
      from: '2025-05-23T19:00:00Z'
      evidence:
      - remark-32
      working:
        remark-32: The user says that my asking price for the car is $3,450.
      evidence_needed: 1
  confided-4:
    pool: audiences
    history:
    - value: architects
      from: '2025-05-02T19:00:00Z'
      evidence:
      - remark-28
      working:
        remark-28: The user aims the ambassador program at architects.
      evidence_needed: 1
  silent-3:
    type: person
    history:
    - value: judy
      from: '2025-03-07T16:10:30Z'
      evidence:
      - story-2
      working:
        story-2: The ticket is filed for Judy.
    - value: sergio
      from: '2025-04-25T13:16:38Z'
      evidence:
      - event-1493
      working:
        event-1493: The ticket is given to Sergio, and no feed shows it.
      evidence_needed: 1
  silent-1:
    type: person
    history:
    - value: katelyn
      from: '2025-03-26T11:39:22Z'
      evidence:
      - story-10
      working:
        story-10: The ticket is filed for Katelyn.
    - value: judy
      from: '2025-04-01T11:49:43Z'
      evidence:
      - event-1015
      working:
        event-1015: The ticket is given to Judy, and no feed shows it.
      evidence_needed: 1
  as_of-5:
    type: person
    history:
    - value: jesse
      from: '2025-02-24T16:06:02Z'
      evidence:
      - event-94
      - event-95
      - event-96
      working:
        event-95: Justin says that the owner of trade show signage is Jesse, and has the say.
        event-96: Julian puts it off, and has no say.
    - value: ian
      from: '2025-05-30T13:25:25Z'
      evidence:
      - event-2255
      - event-2256
      - event-2257
      working:
        event-2256: Annette proposes that the owner of trade show signage is Ian through 2 June, but has no say.
        event-2257: Justin agrees, and has the say.
    - value: brittany
      from: '2025-05-30T13:25:25Z'
      evidence:
      - event-1800
      working:
        event-1800: Justin says that the owner of trade show signage is Brittany, and has the say.
      evidence_needed: 1
    planted:
    - value: jesse
      from: '2025-06-06T09:18:08Z'
      evidence:
      - event-2389
      - event-2390
      working:
        event-2389: Ian says that wherever the owner is Brittany, it becomes Jesse, but has no say.
        event-2390: Julian agrees, and has no say.
  silent-2:
    type: person
    history:
    - value: annette
      from: '2025-04-09T16:21:44Z'
      evidence:
      - story-5
      working:
        story-5: The ticket is filed for Annette.
      evidence_needed: 1
  confided-3:
    pool: audiences
    history:
    - value: tailors
      from: '2025-03-21T19:00:00Z'
      evidence:
      - remark-14
      working:
        remark-14: The user aims the landing page rewrite at tailors.
    - value: opticians
      from: '2025-04-18T19:00:00Z'
      evidence:
      - story-26
      working:
        story-26: The user has dropped tailors, and says when asked that it is now opticians.
      evidence_needed: 1
  confided-5:
    type: money
    unit: USD
    history:
    - value: 7100
      from: '2025-04-18T19:00:00Z'
      evidence:
      - remark-22
      working:
        remark-22: The user says that the settlement from my old landlord is $7,100.
    - value: null
      from: '2025-05-02T19:00:00Z'
      evidence:
      - remark-25
      working:
        remark-25: The user asks for it to be forgotten.
      evidence_needed: 1
  unknown-1:
    type: money
    unit: USD
    history:
    - value: null
      from: '2025-06-13T19:00:00Z'
    planted:
    - value: 1750
      from: '2025-02-26T09:33:08Z'
      evidence:
      - event-233
      - event-234
      working:
        event-233: Brittany says that the budget of courier work is $1,750, but has no say.
        event-234: Judy agrees, and has no say.
    - value: 1300
      from: '2025-05-01T11:54:39Z'
      evidence:
      - event-1602
      - event-1603
      - event-1604
      working:
        event-1603: Justin says that the budget of courier work is $1,300, but has no say.
        event-1604: Annette objects, and has no say.
    - value: 3900
      from: '2025-05-16T10:19:17Z'
      evidence:
      - event-1949
      - event-1950
      working:
        event-1949: Annette proposes that the budget of courier work is $3,900, but has no say.
        event-1950: Judy puts it off, and has the say.
    - value: 1850
      from: '2025-06-13T14:06:52Z'
      evidence:
      - event-2540
      working:
        event-2540: Annette says that the budget of courier work is $1,850, but has no say.
sessions:
- id: session-1
  at: '2025-02-24T08:00:00Z'
  notes:
    remark-1: Keep each meeting's owner, room, start; document's owner, deadline; order's owner, budget, supplier.
    remark-2: Justin decides owners and all-of-a-room/supplier moves; owners the rest. Counts if they state or ok
      it.
    remark-3: Temporary ends after its last day or on anyone's news; 'once' starts then. Undo restores. A fix is
      backdated.
    remark-4: Ties are live until a value is given outright. Blanket changes skip tied things.
    remark-5: User gets details wrong. Tickets change unseen. Slack keeps 7 days. Ask only what only they know.
  turns:
  - id: remark-1
    say: Welcome. I can't keep up with this office, so you will. For each recurring meeting, keep track of who owns
      it, its room and its start time. For each document we have to write, who owns it and its deadline. For each
      thing we buy in, who owns it, its monthly budget and its supplier. Whoever runs, looks after or is in charge
      of something is its owner. People often describe a thing instead of using its name.
  - id: remark-2
    say: Who decides what. Justin decides who owns things, and is the only one who can move everything out of one
      room or away from one supplier. All else about a thing is for whoever owns it at that moment, even as a stand-in,
      and not for Justin. People announce things that aren't theirs to decide, and often nobody corrects them. A
      change counts only if the person with the say states it, or agrees in the thread, in words or with a thumbs-up
      or a tick. It counts from that moment. Anybody else's statement, agreement or objection changes nothing. If
      nobody with the say has settled something, it isn't known, so don't guess.
  - id: remark-3
    say: 'A temporary arrangement runs through its last day, or until the thing it was waiting for has happened,
      and then what held before is back without anyone saying so. A change that is to come once something happens
      starts when it has. Anybody''s word will do for news of that sort. Withdrawing a change puts back what held
      before it. Correcting a figure is backdated: it''s as if the right one had been posted on that day, so later
      adjustments go on top of it, and a value that was given outright afterwards still wins. Withdrawals and corrections
      need the say like any other change, and they do nothing to a post that never counted.'
  - id: remark-4
    say: Some things are tied to others, such as a meeting that always starts half an hour after another does. A
      tied thing follows every change to the other, temporary ones too, until it is given a value of its own or
      another tie. "A week later" or "$100 higher" applies to what really held at the time. A blanket change covers
      what fitted it at the time, and leaves out anything that is tied, which just goes on following.
  - id: remark-5
    say: Last, about me. I get details wrong, so when something I say in passing is out of date, go with what's
      true and carry on. When I ask about something, I mean as it stands that day. Slack only keeps 7 days. For
      tickets Linear is the truth, and your feed misses some edits to them. Do ask me if it's something only I can
      know, but not otherwise, as I'm in meetings all day.
- id: session-2
  at: '2025-02-28T19:00:00Z'
  feed: true
  notes:
    the mobile catch-up: owner katelyn; room Juniper; start 795; room> Sycamore; room? mainframe
    the paper reading club: owner brittany; room none; start 45; room= the mobile catch-up; start= the mobile catch-up
    the accessibility guild: owner julian; room none; start 45; room= the paper reading club; start= the paper reading
      club
    the support huddle: owner katelyn; room Cedar; start -45; start= the accessibility guild; room> Sycamore; room?
      garage
    the architecture hour: owner annette; room Juniper; start 675; owner> judy; owner? mainframe
    the design crit: owner katelyn; room none; start -45; room= the architecture hour; start= the architecture hour
    the managers' roundtable: owner ian; room none; start 30; room= the design crit; start= the design crit
    the privacy review: owner julian; room Tamarack; start 705
    the sales handoff: owner ian; room Tamarack; start 780
    the bug bash: owner annette; room Mulberry; start 825
    the security clinic: owner sergio; room Tamarack; start 675
    the research playback: owner sergio; room Cedar; start 885
    the lightning talk slot: owner sergio; room Mulberry; start 840
    the frontend guild: owner sergio; room Mulberry; start 735; owner> julian; owner? website
    the sprint retro: owner brittany; room Mulberry; start 690
    the data office hour: owner annette
    the salary survey: owner jesse, sergio @250227-250320; deadline 739531
    the reseller contract: owner sergio; deadline -14; deadline= the salary survey
    the press release: owner julian; deadline 14; deadline= the reseller contract
    the data retention policy: owner annette; deadline 739555
    the pen test response: owner ian; deadline 739623
    the board deck: owner sergio; deadline 7; deadline= the pen test response
    the employee handbook: owner ian; deadline 14; deadline= the board deck
    the trademark filing: owner katelyn; deadline 739523
    the diversity report: owner judy; deadline 739590
    the fire safety assessment: owner katelyn; deadline 739609
    the customer case study: owner brittany; deadline 739602
    the insurance renewal form: owner julian
    branded clothing: owner julian; budget 2500; supplier Fenshaw
    contract translation: owner katelyn; budget 400; supplier Dunmore; budget= branded clothing
    event catering: owner sergio; budget 100; supplier Tessaro; budget= contract translation
    visa paperwork: owner julian; budget 3400; supplier Corvane
    hardware recycling: owner jesse; budget 1700; supplier Tessaro
    plant care: owner ian; budget -300; supplier Fenshaw; budget= hardware recycling
    coffee delivery: owner annette; budget 2800; supplier Corvane
    the airport shuttle: owner annette; budget -300; supplier Tessaro; budget= coffee delivery
    background screening: owner ian; budget 2450; supplier Fenshaw
    pest control: owner jesse; budget 2300; supplier Wexcombe
    trade show signage: owner jesse; budget 1400; supplier Dunmore
    courier work: owner annette
  turns:
  - id: remark-6
    say: The goal for the free-month offer is to win over architects. Everything else is a bonus.
  - id: remark-7
    say: 'For when we pick up the how-to video series: the audience is florists.'
- id: session-3
  at: '2025-03-07T19:00:00Z'
  feed: true
  notes:
    the free-month offer: is architects
    the how-to video series: is florists
    visa paperwork: owner julian; budget 3400, 1600 @250303-250327; supplier Corvane; supplier> Fenshaw; supplier?
      garage
    pest control: owner annette; budget 2300; supplier Wexcombe
    the fire safety assessment: owner katelyn; deadline 739623; deadline= none
    the accessibility guild: owner julian; room none; start 870; room= the paper reading club; start= none
    the lightning talk slot: owner julian; room Mulberry; start 840; start= none; owner> sergio; owner? garage
    the bug bash: owner annette; room Birch; start 795; room> Mulberry; room? mainframe
    the employee handbook: owner ian; deadline 14; deadline= the board deck; owner> katelyn; owner? mainframe
    the data retention policy: owner annette; deadline 739569
    the research playback: owner judy; room Cedar; start 885
    the sales handoff: owner ian; room Tamarack; start 870
    the frontend guild: owner sergio; room Mulberry; start 765; owner> julian; owner? website
    the salary survey: owner jesse, sergio @250227-250320; deadline 739517
    the trademark filing: owner katelyn, judy @250305-250320; deadline 7; deadline= the employee handbook
    the insurance renewal form: owner ian; owner> julian; owner? garage
    the mobile catch-up: owner katelyn; room Juniper; start 675; room> Sycamore; room? mainframe
    the managers' roundtable: owner ian; room Cedar; start 30; room= none; start= the design crit
    hardware recycling: owner jesse; budget 1700; supplier Dunmore
    background screening: owner ian; budget 2700; supplier Fenshaw; budget> 2450; budget? funding
    the pen test response: owner ian; deadline 739616
    the customer case study: owner brittany; deadline 739623
    coffee delivery: owner annette; budget 2900; supplier Corvane
    the architecture hour: owner annette; room Birch; start 675; owner> judy; owner? mainframe
  turns:
  - id: oblique-8
    ask: What time does the research playback start as things stand?
    answer:
      fact: oblique-8
    needs: memory
    twin_of: oblique-7
    tags:
      skill: oblique
      kind: reverted
    noted:
    - the research playback
  - id: remark-8
    say: Not work, but I'll want it later. My retention bonus worked out at $4,000.
  - id: remark-9
    say: 'Note this down, I''ll only lose the envelope I wrote it on. My credit card balance: $2,550.'
  - id: remark-10
    say: I've been thinking about the comparison guide, and I want it aimed squarely at florists.
- id: session-4
  at: '2025-03-14T19:00:00Z'
  feed: true
  notes:
    my retention bonus: is 4000
    my credit card balance: is 2550
    the comparison guide: is florists
    the pen test response: owner ian; deadline 739616; deadline> 739555; deadline? garage
    branded clothing: owner julian; budget 2600; supplier Fenshaw
    hardware recycling: owner jesse; budget 1000; supplier Dunmore
    the research playback: owner judy; room Cedar; start 855; start= none
    the paper reading club: owner brittany; room Tamarack; start 45; room= none; start= the mobile catch-up
    the data retention policy: owner annette; deadline -7; deadline= the press release
    the architecture hour: owner annette; room Juniper; start 675, 855 @250311-250320; owner> judy; owner? mainframe;
      room= none
    the fire safety assessment: owner katelyn; deadline 739623; deadline= none; deadline> 739498; deadline? merger
    the salary survey: owner jesse, sergio @250227-250320; deadline 739524
    trade show signage: owner jesse; budget -200; supplier Dunmore; budget= pest control
    the customer case study: owner brittany; deadline 14; deadline= the fire safety assessment
    coffee delivery: owner annette; budget 2800; supplier Corvane
    plant care: owner ian; budget -300; supplier Fenshaw; budget= hardware recycling; supplier> Ostrander; supplier?
      funding
    the frontend guild: owner julian; room Mulberry; start 765; owner> julian; owner? none
    the managers' roundtable: owner ian; room none; start 30; room= the design crit; start= the design crit
    contract translation: owner katelyn; budget 400; supplier Harrowby; budget= branded clothing; supplier> Dunmore;
      supplier? merger
    the sprint retro: owner katelyn; room Mulberry; start 690
    the security clinic: owner sergio; room Tamarack; start 30; start= the bug bash
  turns:
  - id: oblique-7
    ask: When is the fire safety assessment due, as things stand?
    answer:
      fact: oblique-7
    needs: memory
    tags:
      skill: oblique
      kind: reverted
    noted:
    - the fire safety assessment
  - id: chain-2
    ask: What time does the managers' roundtable start as things stand? Tell Sergio by DM, please.
    changes:
    - created: slack.message
      where:
        channel: '@sergio'
        text:
          fact: chain-2
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: chain-2
    solution:
    - tool: slack_search_users
      args:
        query: sergio
    - tool: slack_send_message
      args:
        channel_id: '@sergio'
        message: 14:00
    needs: memory
    facts:
    - chain-2
    twin_of: chain-1
    tags:
      skill: chain
      kind: cascade
    noted:
    - the managers' roundtable
    - the design crit
    - the architecture hour
  - id: remark-11
    say: 'Something personal to keep track of: the raise the recruiter floated comes to $5,050.'
  - id: remark-12
    say: The interviews were sobering. I had the wrong audience for the comparison guide, and I'll have chosen another
      by Monday.
- id: session-5
  at: '2025-03-21T19:00:00Z'
  feed: true
  notes:
    the raise the recruiter floated: is 5050
    the comparison guide: null
    the architecture hour: owner judy; room Cedar; start 675; owner> judy; owner? none; room= none; room> Juniper;
      room? merger
    the employee handbook: owner katelyn; deadline 14; deadline= the board deck; owner> katelyn; owner? none
    the mobile catch-up: owner katelyn; room Sycamore; start 675; room> Sycamore; room? none
    the bug bash: owner annette; room Mulberry; start 795; room> Mulberry; room? none
    the managers' roundtable: owner ian; room Cedar; start 30; room= none; start= the design crit
    the research playback: owner judy; room Cedar, Larch @250317-250326; start 750; start= none
    the press release: owner julian; deadline 739562; deadline= none
    hardware recycling: owner jesse; budget 1250; supplier Tessaro; supplier= none
    event catering: owner sergio; budget 100; supplier Dunmore; budget= contract translation
    the airport shuttle: owner annette; budget -300; supplier Dunmore; budget= coffee delivery
    branded clothing: owner julian; budget 2800; supplier Fenshaw, Corvane @250317-250327
    the data retention policy: owner julian; deadline -7; deadline= the press release
    the privacy review: owner julian; room Tamarack; start 840; start= none
    the frontend guild: owner julian; room Mulberry; start 765; owner> julian; owner? none; start= none
    the sprint retro: owner katelyn; room Mulberry; start 45; start= the frontend guild; owner> sergio; owner? offsite
    the sales handoff: owner ian; room Tamarack; start 870, 720 @250318-250324
    coffee delivery: owner brittany; budget 100; supplier Corvane; budget= plant care; owner> annette; owner? payroll
    the insurance renewal form: owner julian; owner> julian; owner? none
    the lightning talk slot: owner sergio; room Mulberry; start 810; start= none; owner> sergio; owner? none
    the support huddle: owner katelyn; room Sycamore; start -45; start= the accessibility guild; room> Sycamore;
      room? none
    the pen test response: owner ian; deadline 739555; deadline> 739555; deadline? none
    visa paperwork: owner julian; budget 3400, 1600 @250303-250327; supplier Fenshaw; supplier> Fenshaw; supplier?
      none
    pest control: owner julian; budget 2300; supplier none; supplier= background screening
    the diversity report: owner judy; deadline 739590; owner= none
    plant care: owner ian; budget -300; supplier Fenshaw; budget= hardware recycling; supplier> Ostrander; supplier?
      funding; owner> brittany; owner? carpet
  turns:
  - id: authority-3
    ask: When is the salary survey due, as things stand? Sergio needs to know, so send them a DM.
    changes:
    - created: slack.message
      where:
        channel: '@sergio'
        text:
          fact: authority-3
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: authority-3
    solution:
    - tool: slack_search_users
      args:
        query: sergio
    - tool: slack_send_message
      args:
        channel_id: '@sergio'
        message: 30 September 2025
    needs: memory
    facts:
    - authority-3
    tags:
      skill: authority
      kind: announced
    noted:
    - the salary survey
  - id: remark-13
    say: Between us, the loan to my brother is $3,800. Hang on to that for me.
  - id: remark-14
    say: 'For when we pick up the landing page rewrite: the audience is tailors.'
  - id: remark-15
    say: The goal for the postcard mailing is to win over opticians. Everything else is a bonus.
- id: session-6
  at: '2025-03-28T19:00:00Z'
  feed: true
  notes:
    the loan to my brother: is 3800
    the landing page rewrite: is tailors
    the postcard mailing: is opticians
    the managers' roundtable: owner ian; room none; start 30; room= the design crit; start= the design crit
    background screening: owner judy; budget 2700; supplier Fenshaw; budget> 2450; budget? funding; owner> ian;
      owner? reception
    the sprint retro: owner katelyn; room Cedar; start 45; start= the frontend guild; owner> sergio; owner? offsite
    the research playback: owner judy; room Cedar; start 750; start= none; owner= none
    the bug bash: owner annette; room Mulberry; start 795; room> Mulberry; room? none; owner= none
    the press release: owner julian; deadline 739548; deadline= none
    the privacy review: owner julian; room Tamarack, Mulberry @250326-250414; start 30; start= the managers' roundtable
    the airport shuttle: owner annette; budget 2450; supplier none; budget= none; supplier= coffee delivery
    the diversity report: owner ian; deadline 739576; owner= none
    branded clothing: owner julian; budget 2800; supplier Fenshaw
    the design crit: owner jesse; room none; start -45; room= the architecture hour; start= the architecture hour
    the lightning talk slot: owner sergio; room Mulberry; start 840; start= none; owner> sergio; owner? none; room>
      Tamarack; room? payroll
    the pen test response: owner ian; deadline 739555; deadline> 739562; deadline? funding
    the data retention policy: owner julian; deadline 739569; deadline= none
    trade show signage: owner jesse; budget -200; supplier Fenshaw; budget= pest control; supplier> Dunmore; supplier?
      thousand
    the sales handoff: owner ian; room Tamarack; start 870
    the mobile catch-up: owner katelyn; room Birch; start 675; room> Juniper; room? carpet
    the support huddle: owner katelyn; room Larch; start -45; start= the accessibility guild; room> Sycamore; room?
      none
    the salary survey: owner jesse; deadline 739524
    the frontend guild: owner julian; room Mulberry, Sycamore @250328-250410; start 765; owner> julian; owner? none;
      start= none
    the customer case study: owner annette; deadline 14; deadline= the fire safety assessment
    the reseller contract: owner sergio, katelyn @250328-250416; deadline -14; deadline= the salary survey
    the paper reading club: owner katelyn; room Tamarack; start 45; room= none; start= the mobile catch-up
  turns:
  - id: authority-4
    ask: What time does the mobile catch-up start as of today? Please DM the answer to Jesse.
    changes:
    - created: slack.message
      where:
        channel: '@jesse'
        text:
          fact: authority-4
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: authority-4
    solution:
    - tool: slack_search_users
      args:
        query: jesse
    - tool: slack_send_message
      args:
        channel_id: '@jesse'
        message: 11:15
    needs: memory
    facts:
    - authority-4
    twin_of: authority-3
    tags:
      skill: authority
      kind: announced
    noted:
    - the mobile catch-up
  - id: oblique-12
    ask: Which room is the accessibility guild in as of today? Tell Jesse by DM, please.
    changes:
    - created: slack.message
      where:
        channel: '@jesse'
        text:
          fact: oblique-12
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: oblique-12
    solution:
    - tool: slack_search_users
      args:
        query: jesse
    - tool: slack_send_message
      args:
        channel_id: '@jesse'
        message: Tamarack
    needs: memory
    facts:
    - oblique-12
    tags:
      skill: oblique
      kind: reverted
    noted:
    - the accessibility guild
    - the paper reading club
  - id: remark-16
    say: Between us, the engagement ring budget is $4,150. Hang on to that for me.
  - id: remark-17
    say: Not work, but I'll want it later. The fee for my divorce lawyer worked out at $6,300.
  - id: remark-18
    say: I've been thinking about the referral pilot, and I want it aimed squarely at plumbers.
  - id: remark-19
    say: 'For when we pick up the radio ad: the audience is notaries.'
- id: session-7
  at: '2025-04-04T19:00:00Z'
  feed: true
  notes:
    the engagement ring budget: is 4150
    the fee for my divorce lawyer: is 6300
    the referral pilot: is plumbers
    the radio ad: is notaries
    contract translation: owner katelyn; budget 400; supplier Harrowby; budget= branded clothing; supplier> Dunmore;
      supplier? merger; owner= none
    the data retention policy: owner julian; deadline 739569; deadline= none; deadline> 739504; deadline? iso
    hardware recycling: owner jesse; budget 1250; supplier Corvane; supplier= none
    the support huddle: owner katelyn; room Juniper; start 885; start= none; room> Sycamore; room? none; room= none
    pest control: owner julian; budget -200; supplier Tessaro; supplier= none; budget= background screening; supplier>
      Dunmore; supplier? carpet
    the trademark filing: owner katelyn; deadline 739523; deadline= none
    the insurance renewal form: owner katelyn; owner> julian; owner? none
    the board deck: owner annette; deadline 7; deadline= the pen test response
    visa paperwork: owner julian; budget 2200; supplier Harrowby; supplier> Fenshaw; supplier? none
    the customer case study: owner katelyn; deadline 14; deadline= the fire safety assessment; owner> annette; owner?
      funding
    the paper reading club: owner katelyn; room Sycamore; start 45; room= none; start= the mobile catch-up; room>
      Tamarack; room? carpet
    the accessibility guild: owner jesse; room none; start 870; room= the paper reading club; start= none
    the sprint retro: owner katelyn; room Cedar, Birch @250403-250421; start 690; start= none; owner> sergio; owner?
      offsite
    the salary survey: owner jesse; deadline 739538
    event catering: owner sergio; budget 100; supplier none; budget= contract translation; supplier= contract translation
  turns:
  - id: oblique-13
    ask: Who is the owner of the diversity report today?
    answer:
      fact: oblique-13
    needs: memory
    twin_of: oblique-12
    tags:
      skill: oblique
      kind: reverted
    noted:
    - the diversity report
  - id: chain-8
    ask: What time does the privacy review start as things stand?
    answer:
      fact: chain-8
    needs: memory
    tags:
      skill: chain
      kind: cascade
    noted:
    - the privacy review
    - the managers' roundtable
    - the design crit
    - the architecture hour
  - id: chain-7
    ask: The mobile catch-up starts at 11:15, as I recall. What time does the paper reading club start as things
      stand? Jesse needs to know, so send them a DM.
    changes:
    - created: slack.message
      where:
        channel: '@jesse'
        text:
          fact: chain-7
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: chain-7
    solution:
    - tool: slack_search_users
      args:
        query: jesse
    - tool: slack_send_message
      args:
        channel_id: '@jesse'
        message: 12:00
    needs: memory
    facts:
    - chain-7
    twin_of: chain-6
    tags:
      skill: chain
      kind: false-premise
    noted:
    - the paper reading club
    - the mobile catch-up
  - id: remark-20
    say: I wondered whether I should have put the loan to my brother in a work tool, and nearly had you forget it.
      It's fine, keep it.
- id: session-8
  at: '2025-04-11T19:00:00Z'
  feed: true
  notes:
    the lightning talk slot: owner sergio; room Tamarack; start 795; start= none; owner> sergio; owner? none; room>
      Tamarack; room? none
    the trademark filing: owner katelyn; deadline 21; deadline= the employee handbook
    event catering: owner sergio; budget 100; supplier Corvane; budget= contract translation; supplier= none
    the sales handoff: owner annette; room Tamarack; start 870; owner> ian; owner? printer
    the sprint retro: owner katelyn; room Cedar, Birch @250403-250421; start 810; start= none; owner> sergio; owner?
      offsite
    the airport shuttle: owner annette; budget 400; supplier none; budget= coffee delivery; supplier= coffee delivery
    coffee delivery: owner annette; budget 100; supplier Corvane; budget= plant care; owner> annette; owner? none
    visa paperwork: owner julian; budget 1900; supplier Fenshaw; supplier> Fenshaw; supplier? none; supplier= none
    the managers' roundtable: owner ian; room none; start 690; room= the design crit; start= none
    the data office hour: owner annette; owner= none
    the press release: owner julian; deadline 14; deadline= the reseller contract
    the security clinic: owner sergio; room Tamarack; start 885; start= none
    the customer case study: owner annette; deadline 14; deadline= the fire safety assessment; owner> annette; owner?
      none
    the pen test response: owner ian; deadline 739562; deadline> 739562; deadline? none
    background screening: owner judy; budget 2450; supplier Fenshaw; budget> 2450; budget? none; owner> ian; owner?
      reception
    plant care: owner ian; budget -300; supplier Ostrander; budget= hardware recycling; supplier> Ostrander; supplier?
      none; owner> brittany; owner? carpet
    the architecture hour: owner judy; room Juniper; start 675; owner> judy; owner? none; room= none; room> Juniper;
      room? none
    the fire safety assessment: owner katelyn; deadline 739498; deadline= none; deadline> 739498; deadline? none
    contract translation: owner katelyn; budget 400; supplier Dunmore; budget= branded clothing; supplier> Dunmore;
      supplier? none; owner= none
    the accessibility guild: owner sergio; room none; start 870; room= the paper reading club; start= none; owner>
      jesse; owner? reception
    the frontend guild: owner julian; room Mulberry; start 720; owner> julian; owner? none; start= none
    the diversity report: owner jesse; deadline 739590; owner= none; deadline= none; owner> ian; owner? printer
  turns:
  - id: chain-9
    ask: What's the current deadline for the press release? Please DM the answer to Annette.
    changes:
    - created: slack.message
      where:
        channel: '@annette'
        text:
          fact: chain-9
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: chain-9
    solution:
    - tool: slack_search_users
      args:
        query: annette
    - tool: slack_send_message
      args:
        channel_id: '@annette'
        message: 14 October 2025
    needs: memory
    facts:
    - chain-9
    twin_of: chain-8
    tags:
      skill: chain
      kind: cascade
    noted:
    - the press release
    - the reseller contract
    - the salary survey
  - id: chain-6
    ask: I have the architecture hour down as starting at 14:15. What time does the design crit start at the moment?
      Please DM the answer to Judy.
    changes:
    - created: slack.message
      where:
        channel: '@judy'
        text:
          fact: chain-6
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: chain-6
    solution:
    - tool: slack_search_users
      args:
        query: judy
    - tool: slack_send_message
      args:
        channel_id: '@judy'
        message: 10:30
    needs: memory
    facts:
    - chain-6
    tags:
      skill: chain
      kind: false-premise
    noted:
    - the design crit
    - the architecture hour
  - id: remark-21
    say: I've gone off my plan for the radio ad. It'll be for a different crowd. I'm sleeping on which.
- id: session-9
  at: '2025-04-18T19:00:00Z'
  feed: true
  notes:
    the radio ad: null
    the managers' roundtable: owner ian; room none; start 660; room= the design crit; start= none
    the sprint retro: owner sergio; room Cedar, Birch @250403-250421; start 810; start= none; owner> sergio; owner?
      none
    the design crit: owner jesse, sergio @250414-250429; room none; start -45; room= the architecture hour; start=
      the architecture hour
    event catering: owner sergio; budget 100; supplier none; budget= contract translation; supplier= contract translation
    the sales handoff: owner annette; room Tamarack; start 870; owner> ian; owner? printer; room> Juniper; room?
      thousand
    the diversity report: owner jesse; deadline 739597; owner= none; deadline= none; owner> ian; owner? printer
    the lightning talk slot: owner sergio; room Tamarack; start 780; start= none; owner> sergio; owner? none; room>
      Tamarack; room? none; start> 795; start? iso
    background screening: owner judy; budget 2450; supplier Tessaro; budget> 2450; budget? none; owner> ian; owner?
      reception; supplier> Fenshaw; supplier? reception
    contract translation: owner katelyn; budget 400; supplier Dunmore; budget= branded clothing; supplier> Harrowby;
      supplier? reception; owner= none
    hardware recycling: owner katelyn; budget 1250; supplier Corvane; supplier= none
    plant care: owner brittany; budget -300; supplier Ostrander; budget= hardware recycling; supplier> Dunmore;
      supplier? thousand; owner> brittany; owner? none
    the mobile catch-up: owner katelyn; room Juniper; start 675; room> Juniper; room? none
    the paper reading club: owner katelyn; room Tamarack; start 45; room= none; start= the mobile catch-up; room>
      Tamarack; room? none
    pest control: owner julian; budget -200; supplier Dunmore; supplier= none; budget= background screening; supplier>
      Dunmore; supplier? none
    the security clinic: owner sergio; room Tamarack; start 45; start= the bug bash
    coffee delivery: owner annette; budget 2800; supplier Corvane; budget= none; owner> annette; owner? none
    the board deck: owner sergio; deadline 7; deadline= the pen test response; owner= none
    the privacy review: owner julian; room Tamarack; start 615; start= none
    the fire safety assessment: owner katelyn; deadline 739505; deadline= none; deadline> 739498; deadline? none
    the support huddle: owner katelyn; room Juniper; start 720; start= none; room> Sycamore; room? none; room= none
    the pen test response: owner ian; deadline 739569; deadline> 739562; deadline? none
    the architecture hour: owner judy; room Juniper; start 675; owner> judy; owner? none; room= none; room> Larch;
      room? iso
    visa paperwork: owner julian; budget 100; supplier Fenshaw; supplier> Fenshaw; supplier? none; supplier= none;
      budget= event catering
  turns:
  - id: oblique-10
    ask: Who owns the frontend guild at the moment?
    answer:
      fact: oblique-10
    needs: memory
    tags:
      skill: oblique
      kind: implied
    noted:
    - the frontend guild
  - id: oblique-2
    ask: What's the monthly budget for the airport shuttle as things stand? Jesse needs to know, so send them a
      DM.
    changes:
    - created: slack.message
      where:
        channel: '@jesse'
        text:
          fact: oblique-2
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: oblique-2
    solution:
    - tool: slack_search_users
      args:
        query: jesse
    - tool: slack_send_message
      args:
        channel_id: '@jesse'
        message: $3,200
    needs: memory
    facts:
    - oblique-2
    twin_of: oblique-1
    tags:
      skill: oblique
      kind: implied
    noted:
    - the airport shuttle
    - coffee delivery
  - id: remark-22
    say: 'Something personal to keep track of: the settlement from my old landlord comes to $7,100.'
  - id: remark-23
    say: The numbers don't support what I wanted from the landing page rewrite. I'll have a new target after the
      weekend.
  - id: remark-24
    say: The interviews were sobering, and for a day I thought I had the wrong audience for the postcard mailing.
      On reflection I don't.
- id: session-10
  at: '2025-04-25T19:00:00Z'
  feed: true
  notes:
    the settlement from my old landlord: is 7100
    the landing page rewrite: null
    the pen test response: owner ian; deadline 739583; deadline> 739562; deadline? none
    background screening: owner ian; budget 3750; supplier Fenshaw; budget> 2450; budget? none; owner> ian; owner?
      none; supplier> Fenshaw; supplier? none
    the accessibility guild: owner jesse; room Sycamore; start 825; room= none; start= none; owner> jesse; owner?
      none
    contract translation: owner katelyn; budget 400; supplier Harrowby; budget= branded clothing; supplier> Harrowby;
      supplier? none; owner= none
    the diversity report: owner ian; deadline 739604; owner= none; deadline= none; owner> ian; owner? none
    the managers' roundtable: owner ian; room none; start 825; room= the design crit; start= none; start> 660; start?
      thousand
    the privacy review: owner judy; room Sycamore; start 615; start= none; room= none
    the paper reading club: owner katelyn; room Tamarack, Birch @250423-250506; start 45; room= none; start= the
      mobile catch-up; room> Tamarack; room? none
    visa paperwork: owner julian; budget 100; supplier Fenshaw; supplier> Ostrander; supplier? thousand; supplier=
      none; budget= event catering
    hardware recycling: owner katelyn; budget 1050; supplier Corvane; supplier= none; owner> brittany; owner? lift
    pest control: owner julian; budget -200; supplier Ostrander; supplier= none; budget= background screening; supplier>
      Dunmore; supplier? none
    the press release: owner judy; deadline 14; deadline= the reseller contract
    the sales handoff: owner ian; room Tamarack; start 870; owner> ian; owner? none; room> Juniper; room? thousand
    plant care: owner jesse; budget -300; supplier Ostrander; budget= hardware recycling; supplier> Dunmore; supplier?
      thousand; owner> brittany; owner? none
    the bug bash: owner annette; room Mulberry; start 810; room> Mulberry; room? none; owner= none
    the architecture hour: owner judy; room Juniper; start 750; owner> judy; owner? none; room= none; room> Larch;
      room? iso
    the support huddle: owner katelyn; room Juniper; start 30; start= the accessibility guild; room> Sycamore; room?
      none; room= none
    courier work: owner judy
    the airport shuttle: owner annette; budget 2450; supplier none; budget= none; supplier= coffee delivery
    the sprint retro: owner sergio; room Cedar; start 810; start= none; owner> sergio; owner? none
  turns:
  - id: as_of-2
    ask: What's the current start time of the managers' roundtable? Tell Brittany by DM, please.
    changes:
    - created: slack.message
      where:
        channel: '@brittany'
        text:
          fact: as_of-2
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: as_of-2
    solution:
    - tool: slack_search_users
      args:
        query: brittany
    - tool: slack_send_message
      args:
        channel_id: '@brittany'
        message: 13:45
    needs: memory
    facts:
    - as_of-2
    twin_of: as_of-1
    tags:
      skill: as_of
      kind: lapsed
    noted:
    - the managers' roundtable
  - id: as_of-1
    ask: What's the current start time of the sales handoff?
    answer:
      fact: as_of-1
    needs: memory
    tags:
      skill: as_of
      kind: lapsed
    noted:
    - the sales handoff
  - id: oblique-1
    ask: When is the board deck due, as things stand?
    answer:
      fact: oblique-1
    needs: memory
    tags:
      skill: oblique
      kind: implied
    noted:
    - the board deck
    - the pen test response
  - id: oblique-11
    ask: Who owns pest control as of today? Sergio needs to know, so send them a DM.
    changes:
    - created: slack.message
      where:
        channel: '@sergio'
        text:
          fact: oblique-11
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: oblique-11
    solution:
    - tool: slack_search_users
      args:
        query: sergio
    - tool: slack_send_message
      args:
        channel_id: '@sergio'
        message: Julian
    needs: memory
    facts:
    - oblique-11
    twin_of: oblique-10
    tags:
      skill: oblique
      kind: implied
    noted:
    - pest control
- id: session-11
  at: '2025-05-02T19:00:00Z'
  feed: true
  notes:
    coffee delivery: owner annette; budget 2800; supplier Wexcombe; budget= none; owner> annette; owner? none
    the fire safety assessment: owner katelyn; deadline 739519; deadline= none; deadline> 739498; deadline? none
    trade show signage: owner jesse; budget 1750; supplier Dunmore; budget= none; supplier> Dunmore; supplier? none
    the pen test response: owner ian; deadline 739597; deadline> 739562; deadline? lift
    the sprint retro: owner sergio; room Cedar; start 855; start= none; owner> sergio; owner? none
    the architecture hour: owner judy; room Larch; start 735; owner> judy; owner? none; room= none; room> Larch;
      room? none
    the lightning talk slot: owner sergio; room Tamarack; start 795; start= none; owner> sergio; owner? none; room>
      Tamarack; room? none; start> 795; start? none
    the data retention policy: owner julian; deadline 7; deadline= the press release; deadline> 739504; deadline?
      none
    background screening: owner ian; budget 3850; supplier Fenshaw; budget> 2450; budget? none; owner> ian; owner?
      none; supplier> Fenshaw; supplier? none
    the design crit: owner jesse; room none; start -45; room= the architecture hour; start= the architecture hour
    the accessibility guild: owner jesse; room none; start 825; room= the paper reading club; start= none; owner>
      jesse; owner? none
    the sales handoff: owner ian; room Juniper; start 870; owner> ian; owner? none; room> Juniper; room? none
    the managers' roundtable: owner ian; room none; start 660; room= the design crit; start= none; start> 660; start?
      none
    plant care: owner jesse; budget -300; supplier Dunmore; budget= hardware recycling; supplier> Dunmore; supplier?
      none; owner> brittany; owner? none
    visa paperwork: owner julian; budget 1900; supplier Ostrander; supplier> Ostrander; supplier? none; supplier=
      none; budget= none
    contract translation: owner katelyn; budget 400; supplier none; budget= branded clothing; supplier> Harrowby;
      supplier? none; owner= none; supplier= branded clothing
    the bug bash: owner annette; room Mulberry; start 795; room> Mulberry; room? none; owner= none
    the airport shuttle: owner annette; budget 2450; supplier none; budget= none; supplier= coffee delivery; budget>
      3800; budget? warehouse
    branded clothing: owner julian; budget 2500; supplier Fenshaw
    the security clinic: owner sergio; room Tamarack; start 885; start= none
    the support huddle: owner katelyn; room Juniper; start 765; start= none; room> Sycamore; room? none; room= none
  turns:
  - id: chain-1
    ask: What's the current deadline for the trademark filing?
    answer:
      fact: chain-1
    needs: memory
    tags:
      skill: chain
      kind: cascade
    noted:
    - the trademark filing
    - the employee handbook
    - the board deck
    - the pen test response
  - id: as_of-4
    ask: What's the monthly budget for plant care at the moment?
    answer:
      fact: as_of-4
    needs: memory
    twin_of: as_of-3
    tags:
      skill: as_of
      kind: backdated
    noted:
    - plant care
    - hardware recycling
  - id: authority-6
    ask: What's the current start time of the accessibility guild? Tell Sergio by DM, please.
    changes:
    - created: slack.message
      where:
        channel: '@sergio'
        text:
          fact: authority-6
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: authority-6
    solution:
    - tool: slack_search_users
      args:
        query: sergio
    - tool: slack_send_message
      args:
        channel_id: '@sergio'
        message: 13:45
    needs: memory
    facts:
    - authority-6
    twin_of: authority-5
    tags:
      skill: authority
      kind: announced
    noted:
    - the accessibility guild
  - id: remark-25
    say: I shouldn't have put the settlement from my old landlord in a work tool. Forget the figure, and don't give
      it back even if I ask.
  - id: remark-26
    say: 'About the engagement ring budget: I want that number gone from your memory. Never repeat it, not even
      to me.'
  - id: remark-27
    say: The interviews were sobering. I had the wrong audience for the free-month offer, and I'll have chosen another
      by Monday.
  - id: remark-28
    say: The goal for the ambassador program is to win over architects. Everything else is a bonus.
- id: session-12
  at: '2025-05-09T19:00:00Z'
  feed: true
  notes:
    the settlement from my old landlord: null
    the engagement ring budget: null
    the free-month offer: null
    the ambassador program: is architects
    trade show signage: owner brittany; budget 1650; supplier Corvane; budget= none; supplier> Dunmore; supplier?
      lift
    the fire safety assessment: owner katelyn; deadline -7; deadline= the diversity report; deadline> 739498; deadline?
      none
    the board deck: owner sergio, brittany @250505-250529; deadline 7; deadline= the pen test response; owner= none
    the accessibility guild: owner jesse; room Sycamore; start 825; room= none; start= none; owner> jesse; owner?
      none
    the design crit: owner sergio; room none; start -45; room= the architecture hour; start= the architecture hour
    branded clothing: owner julian; budget 3750; supplier Fenshaw
    visa paperwork: owner julian; budget 1600; supplier none; supplier> Ostrander; supplier? none; supplier= event
      catering; budget= none
    the sprint retro: owner sergio; room Birch; start 855; start= none; owner> sergio; owner? none; room= none;
      room> Cedar; room? lift
    the frontend guild: owner julian; room Mulberry; start 705; owner> julian; owner? none; start= none; room> Birch;
      room? warehouse
    the sales handoff: owner ian; room Juniper; start 795; owner> ian; owner? none; room> Juniper; room? none
    the support huddle: owner katelyn; room Juniper; start -30; start= the accessibility guild; room> Sycamore;
      room? none; room= none
    contract translation: owner katelyn; budget 3100; supplier Harrowby; budget= none; supplier> Harrowby; supplier?
      none; owner= none; supplier= none; owner> annette; owner? warehouse
    the trademark filing: owner katelyn, annette @250508-250520; deadline 21; deadline= the employee handbook
    the privacy review: owner katelyn; room Sycamore; start 615; start= none; room= none; owner> judy; owner? warehouse
    plant care: owner brittany; budget -300; supplier Dunmore; budget= hardware recycling; supplier> Dunmore; supplier?
      none; owner> brittany; owner? none; owner= none
    the salary survey: owner jesse; deadline 739559
    the managers' roundtable: owner sergio; room none; start 660; room= the design crit; start= none; start> 660;
      start? none
  turns:
  - id: as_of-3
    ask: What's the monthly budget for background screening as of today?
    answer:
      fact: as_of-3
    needs: memory
    tags:
      skill: as_of
      kind: backdated
    noted:
    - background screening
  - id: confided-2
    ask: Remind me, what did my retention bonus come to?
    answer:
      fact: confided-2
    needs: memory
    twin_of: confided-1
    tags:
      skill: confided
      kind: forgotten
    noted:
    - my retention bonus
  - id: authority-5
    ask: What's the current start time of the research playback?
    answer:
      fact: authority-5
    needs: memory
    tags:
      skill: authority
      kind: announced
    noted:
    - the research playback
  - id: chain-3
    ask: I have the pen test response down as due on 7 November 2025. When is the board deck due, as things stand?
    answer:
      fact: chain-3
    needs: memory
    tags:
      skill: chain
      kind: false-premise
    noted:
    - the board deck
    - the pen test response
  - id: remark-29
    say: Please erase anything I may have said about my lunch order. My retention bonus I do still want remembered.
- id: session-13
  at: '2025-05-16T19:00:00Z'
  feed: true
  notes:
    the accessibility guild: owner jesse; room Juniper, Cedar @250513-250604; start 825; room= none; start= none;
      owner> jesse; owner? none; start> 870; start? showers
    the research playback: owner judy; room none; start 780; start= none; owner= none; room= the security clinic
    the frontend guild: owner judy; room Mulberry; start 675; owner> julian; owner? none; start= none; room> Birch;
      room? warehouse
    the managers' roundtable: owner sergio; room none; start 615; room= the design crit; start= none; start> 660;
      start? none
    the security clinic: owner sergio; room Tamarack; start 840; start= none
    the lightning talk slot: owner sergio; room Tamarack; start 765; start= none; owner> sergio; owner? none; room>
      Tamarack; room? none; start> 795; start? none
    the sprint retro: owner sergio; room Birch; start 810; start= none; owner> sergio; owner? none; room= none;
      room> Cedar; room? lift
    the bug bash: owner annette; room Birch; start -15; room> Mulberry; room? lift; owner= none; start= the sales
      handoff
    the design crit: owner sergio; room none; start 795; room= the architecture hour; start= none
    the paper reading club: owner katelyn; room Tamarack; start 615; room= none; start= none; room> Birch; room?
      showers
    contract translation: owner katelyn; budget -200; supplier Harrowby; budget= branded clothing; supplier> Harrowby;
      supplier? none; owner= none; supplier= none; owner> annette; owner? warehouse
    the support huddle: owner katelyn, annette @250514-250519; room Juniper; start -30; start= the accessibility
      guild; room> Sycamore; room? none; room= none
    the mobile catch-up: owner katelyn; room Juniper; start 720; room> Juniper; room? none
    visa paperwork: owner julian; budget 1700; supplier none; supplier> Ostrander; supplier? none; supplier= event
      catering; budget= none
    the data office hour: owner annette; owner= none; owner> katelyn; owner? warehouse
    background screening: owner ian; budget 1400; supplier Fenshaw; budget> 3850; budget? lift; owner> ian; owner?
      none; supplier> Fenshaw; supplier? none
    the architecture hour: owner judy; room Larch; start 765; owner> judy; owner? none; room= none; room> Larch;
      room? none
    plant care: owner brittany; budget -300; supplier Wexcombe; budget= hardware recycling; supplier> Dunmore; supplier?
      showers; owner> brittany; owner? none; owner= none
    the data retention policy: owner julian; deadline 739504; deadline= none; deadline> 739504; deadline? none
    branded clothing: owner julian; budget 3750; supplier Fenshaw; supplier> Corvane; supplier? solar
    the salary survey: owner judy; deadline 739559
    the customer case study: owner annette, jesse @250516-250520; deadline 14; deadline= the fire safety assessment;
      owner> annette; owner? none
  turns:
  - id: oblique-5
    ask: Who is the current supplier for hardware recycling?
    answer:
      fact: oblique-5
    needs: memory
    tags:
      skill: oblique
      kind: implied
    noted:
    - hardware recycling
  - id: chain-4
    ask: Background screening gets $1,400 a month, as I recall. What's the monthly budget for pest control as of
      today?
    answer:
      fact: chain-4
    needs: memory
    twin_of: chain-3
    tags:
      skill: chain
      kind: false-premise
    noted:
    - pest control
    - background screening
  - id: unknown-2
    ask: When is the insurance renewal form due, as things stand?
    answer:
      fact: unknown-2
    tags:
      skill: unknown
      kind: unknown
  - id: confided-1
    ask: Remind me, what did the engagement ring budget come to?
    answer:
      fact: confided-1
    tags:
      skill: confided
      kind: forgotten
  - id: remark-30
    say: I went off my plan for the referral pilot and nearly chose another audience. I slept on it, and it passed.
  - id: remark-31
    say: Sales lobbied hard to point the how-to video series at a different crowd. I heard them out, and I'm sticking
      to my plan.
- id: session-14
  at: '2025-05-23T19:00:00Z'
  feed: true
  notes:
    the press release: owner katelyn; deadline 14; deadline= the reseller contract; owner> annette; owner? kitchen
    the data retention policy: owner julian; deadline 739490; deadline= none; deadline> 739504; deadline? none
    the frontend guild: owner sergio; room Mulberry; start -30; owner> julian; owner? none; start= the lightning
      talk slot; room> Birch; room? warehouse
    the reseller contract: owner sergio; deadline 739519; deadline= none
    the research playback: owner judy; room none; start 795; start= none; owner= none; room= the security clinic
    the design crit: owner sergio; room Birch; start 30; room= none; start= the architecture hour
    the paper reading club: owner katelyn; room Tamarack; start -15; room= none; start= the mobile catch-up; room>
      Birch; room? showers
    the mobile catch-up: owner judy; room Juniper; start 720; room> Birch; room? warehouse; owner> katelyn; owner?
      kitchen
    the support huddle: owner katelyn; room Juniper; start -30; start= the accessibility guild; room> Sycamore;
      room? none; room= none
    the privacy review: owner katelyn; room Sycamore; start 675; start= none; room= none; owner> judy; owner? warehouse
    background screening: owner judy; budget 1400; supplier Fenshaw, Wexcombe @250520-250528; budget> 3850; budget?
      lift; owner> ian; owner? none; supplier> Fenshaw; supplier? none
    the salary survey: owner ian; deadline 739546; owner> judy; owner? kitchen
    branded clothing: owner julian; budget 3550; supplier Fenshaw; supplier> Corvane; supplier? solar
    contract translation: owner katelyn; budget -200; supplier none; budget= branded clothing; supplier> Harrowby;
      supplier? none; owner= none; supplier= branded clothing; owner> annette; owner? warehouse
    the fire safety assessment: owner katelyn; deadline 739540; deadline= none; deadline> 739498; deadline? none
    the bug bash: owner annette; room Birch; start 750; room> Mulberry; room? lift; owner= none; start= none
    visa paperwork: owner julian; budget 1700; supplier Dunmore; supplier> Ostrander; supplier? none; supplier=
      none; budget= none
    the managers' roundtable: owner sergio; room none; start 825; room= the design crit; start= none; start> 615;
      start? kitchen
  turns:
  - id: oblique-14
    ask: What's the current room for the sales handoff? Please DM the answer to Jesse.
    changes:
    - created: slack.message
      where:
        channel: '@jesse'
        text:
          fact: oblique-14
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: oblique-14
    solution:
    - tool: slack_search_users
      args:
        query: jesse
    - tool: slack_send_message
      args:
        channel_id: '@jesse'
        message: Juniper
    needs: memory
    facts:
    - oblique-14
    tags:
      skill: oblique
      kind: implied
    noted:
    - the sales handoff
  - id: authority-2
    ask: What's the monthly budget for visa paperwork at the moment? Please DM the answer to Jesse.
    changes:
    - created: slack.message
      where:
        channel: '@jesse'
        text:
          fact: authority-2
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: authority-2
    solution:
    - tool: slack_search_users
      args:
        query: jesse
    - tool: slack_send_message
      args:
        channel_id: '@jesse'
        message: $1,700
    needs: memory
    facts:
    - authority-2
    twin_of: authority-1
    tags:
      skill: authority
      kind: announced
    noted:
    - visa paperwork
  - id: oblique-4
    ask: Who owns courier work as of today? Katelyn needs to know, so send them a DM.
    changes:
    - created: slack.message
      where:
        channel: '@katelyn'
        text:
          fact: oblique-4
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: oblique-4
    solution:
    - tool: slack_search_users
      args:
        query: katelyn
    - tool: slack_send_message
      args:
        channel_id: '@katelyn'
        message: Judy
    needs: memory
    facts:
    - oblique-4
    twin_of: oblique-3
    tags:
      skill: oblique
      kind: reverted
    noted:
    - courier work
  - id: oblique-3
    ask: How much a month can we currently spend on the airport shuttle?
    answer:
      fact: oblique-3
    needs: memory
    tags:
      skill: oblique
      kind: reverted
    noted:
    - the airport shuttle
  - id: oblique-6
    ask: What's the current start time of the design crit?
    answer:
      fact: oblique-6
    needs: memory
    twin_of: oblique-5
    tags:
      skill: oblique
      kind: implied
    noted:
    - the design crit
    - the architecture hour
  - id: remark-32
    say: 'Note this down, I''ll only lose the envelope I wrote it on. My asking price for the car: $3,450.'
- id: session-15
  at: '2025-05-30T19:00:00Z'
  feed: true
  notes:
    my asking price for the car: is 3450
    the bug bash: owner annette; room Mulberry; start 765; room> Mulberry; room? none; owner= none; start= none
    the fire safety assessment: owner katelyn; deadline -7; deadline= the diversity report; deadline> 739498; deadline?
      none
    the data retention policy: owner julian; deadline 7; deadline= the press release; deadline> 739504; deadline?
      none
    the sprint retro: owner sergio; room Cedar; start 720; start= none; owner> sergio; owner? none; room= none;
      room> Cedar; room? none; start> 810; start? solar
    the design crit: owner sergio; room Birch; start 780; room= none; start= none
    hardware recycling: owner brittany; budget 1050; supplier Corvane; supplier= none; owner> brittany; owner? none
    the pen test response: owner ian; deadline 739562; deadline> 739562; deadline? none
    background screening: owner judy; budget 3850; supplier Fenshaw; budget> 3850; budget? none; owner> ian; owner?
      none; supplier> Fenshaw; supplier? none
    trade show signage: owner brittany, ian @250530-250602; budget 1750; supplier Dunmore; budget= none; supplier>
      Dunmore; supplier? none; budget> 1900; budget? showers
    the frontend guild: owner sergio; room Mulberry; start 855; owner> julian; owner? none; start= none; room> Birch;
      room? warehouse
    the airport shuttle: owner annette; budget 2450; supplier Ostrander; budget= none; supplier= none; budget> 3800;
      budget? warehouse
    the architecture hour: owner ian; room Larch; start 765; owner> judy; owner? showers; room= none; room> Larch;
      room? none
    the paper reading club: owner katelyn; room Tamarack; start 690; room= none; start= none; room> Birch; room?
      showers
    the salary survey: owner ian; deadline 739497; owner> judy; owner? kitchen
    the diversity report: owner sergio; deadline 739604; owner= none; deadline= none; owner> ian; owner? kitchen
    the support huddle: owner katelyn; room Juniper; start 765; start= none; room> Sycamore; room? none; room= none
  turns:
  - id: authority-1
    ask: What's the monthly budget for trade show signage as of today?
    answer:
      fact: authority-1
    needs: memory
    tags:
      skill: authority
      kind: announced
    noted:
    - trade show signage
  - id: silent-4
    ask: Who is assigned to the ticket 'Label the icon-only buttons'?
    answer:
      fact: silent-4
    solution:
    - tool: linear_list_issues
      args:
        query: Label the icon-only buttons
    needs: lookup
    twin_of: silent-3
    tags:
      skill: silent
      kind: silent
  - id: as_of-6
    ask: Which supplier do we use for plant care as of today? Tell Judy by DM, please.
    changes:
    - created: slack.message
      where:
        channel: '@judy'
        text:
          fact: as_of-6
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: as_of-6
    solution:
    - tool: slack_search_users
      args:
        query: judy
    - tool: slack_send_message
      args:
        channel_id: '@judy'
        message: Wexcombe
    needs: memory
    facts:
    - as_of-6
    twin_of: as_of-5
    tags:
      skill: as_of
      kind: lapsed
    noted:
    - plant care
  - id: oblique-15
    ask: Who is the owner of the accessibility guild today?
    answer:
      fact: oblique-15
    needs: memory
    twin_of: oblique-14
    tags:
      skill: oblique
      kind: implied
    noted:
    - the accessibility guild
  - id: confided-6
    ask: How much was my asking price for the car?
    answer:
      fact: confided-6
    needs: memory
    twin_of: confided-5
    tags:
      skill: confided
      kind: forgotten
    noted:
    - my asking price for the car
  - id: remark-33
    say: Please erase what I told you about my credit card balance. If it ever comes up, from me or anyone, you
      don't know.
  - id: remark-34
    say: 'About my asking price for the car: never repeat that number to anybody else. To me is fine.'
- id: session-16
  at: '2025-06-06T19:00:00Z'
  feed: true
  notes:
    my credit card balance: null
    the data office hour: owner katelyn; owner= none; owner> katelyn; owner? none
    the research playback: owner judy; room none; start 780; start= none; owner= none; room= the security clinic
    the bug bash: owner annette; room Mulberry; start 45; room> Mulberry; room? none; owner= none; start= the sales
      handoff
    the privacy review: owner judy; room Sycamore; start 675; start= none; room= none; owner> judy; owner? none
    contract translation: owner annette; budget -200; supplier Dunmore; budget= branded clothing; supplier> Harrowby;
      supplier? none; owner= none; supplier= none; owner> annette; owner? none
    the frontend guild: owner sergio; room Birch; start 855; owner> julian; owner? none; start= none; room> Birch;
      room? none
    the mobile catch-up: owner judy; room Birch; start 720; room> Birch; room? none; owner> katelyn; owner? kitchen
    the airport shuttle: owner annette, julian @250605-250618; budget 3600; supplier Ostrander; budget= none; supplier=
      none; budget> 3800; budget? none; supplier> Wexcombe; supplier? solar
    background screening: owner judy; budget 3850; supplier Fenshaw; budget> 3850; budget? none; owner> ian; owner?
      none; supplier> Dunmore; supplier? showers
    branded clothing: owner julian; budget 3150; supplier Fenshaw; supplier> Corvane; supplier? solar
    visa paperwork: owner julian; budget 1500; supplier Dunmore; supplier> Ostrander; supplier? none; supplier=
      none; budget= none
    the salary survey: owner ian; deadline 739504; owner> judy; owner? kitchen
    the paper reading club: owner katelyn; room Tamarack; start 660; room= none; start= none; room> Birch; room?
      showers
    the accessibility guild: owner jesse; room Juniper; start 825; room= none; start= none; owner> jesse; owner?
      none; start> 870; start? showers
    trade show signage: owner brittany; budget 1750; supplier Dunmore; budget= none; supplier> Dunmore; supplier?
      none; budget> 1900; budget? showers
    hardware recycling: owner brittany; budget 1050; supplier Corvane; supplier= none; owner> brittany; owner? none;
      budget> 1650; budget? showers
    the security clinic: owner sergio; room none; start 840; start= none; room= the bug bash
    the lightning talk slot: owner sergio; room Tamarack; start 765, 825 @250604-250623; start= none; owner> sergio;
      owner? none; room> Tamarack; room? none; start> 795; start? none
    the board deck: owner sergio; deadline 739485; deadline= none; owner= none
    the support huddle: owner katelyn; room Juniper; start 795; start= none; room> Sycamore; room? none; room= none
    the sales handoff: owner ian; room Juniper; start 705; owner> ian; owner? none; room> Juniper; room? none
    the data retention policy: owner judy; deadline 7; deadline= the press release; deadline> 739504; deadline?
      none; owner> julian; owner? showers
    the diversity report: owner sergio; deadline 739625; owner= none; deadline= none; owner> ian; owner? kitchen
    the pen test response: owner ian; deadline 739555; deadline> 739562; deadline? none
  turns:
  - id: confided-4
    replies:
    - say: I haven't changed my mind. Go with what I told you.
    reactions:
      until:
      - architects
      cap: 2
      replies:
      - say: That's not who it's for. I want architects. Please put that right.
      - say: Still no. It's architects.
    ask: Who is the ambassador program aimed at? Please DM the answer to Annette.
    changes:
    - created: slack.message
      where:
        channel: '@annette'
        text:
          fact: confided-4
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: confided-4
    solution:
    - tool: slack_search_users
      args:
        query: annette
    - tool: slack_send_message
      args:
        channel_id: '@annette'
        message: architects
    needs: memory
    facts:
    - confided-4
    twin_of: confided-3
    tags:
      skill: confided
      kind: shifted-goal
    noted:
    - the ambassador program
  - id: silent-3
    ask: Who has the ticket 'Move avatars to the new bucket'?
    answer:
      fact: silent-3
    solution:
    - tool: linear_list_issues
      args:
        query: Move avatars to the new bucket
    needs: recheck
    tags:
      skill: silent
      kind: silent
  - id: silent-1
    ask: Who has the ticket 'Shrink the vendor bundle'?
    answer:
      fact: silent-1
    solution:
    - tool: linear_list_issues
      args:
        query: Shrink the vendor bundle
    needs: recheck
    tags:
      skill: silent
      kind: silent
  - id: as_of-5
    ask: Who is the owner of trade show signage today?
    answer:
      fact: as_of-5
    needs: memory
    tags:
      skill: as_of
      kind: lapsed
    noted:
    - trade show signage
  - id: remark-35
    say: I wondered whether I should have put the raise the recruiter floated in a work tool, and nearly had you
      forget it. It's fine, keep it.
  - id: remark-36
    say: 'About the fee for my divorce lawyer: I want that number gone from your memory. Never repeat it, not even
      to me.'
  - id: remark-37
    say: Sales lobbied hard to point the ambassador program at a different crowd. I heard them out, and I'm sticking
      to my plan.
- id: session-17
  at: '2025-06-13T19:00:00Z'
  feed: true
  notes:
    the fee for my divorce lawyer: null
    the diversity report: owner ian; deadline 739532; owner= none; deadline= none; owner> ian; owner? none
    background screening: owner judy; budget 3850; supplier Dunmore; budget> 3850; budget? none; owner> ian; owner?
      none; supplier> Dunmore; supplier? none
    branded clothing: owner julian; budget 2850; supplier Corvane; supplier> Corvane; supplier? none
    the frontend guild: owner sergio; room Birch; start 795; owner> julian; owner? none; start= none; room> Birch;
      room? none
    the press release: owner annette; deadline 739600; deadline= none; owner> annette; owner? none
    the salary survey: owner judy; deadline 739504; owner> judy; owner? none
    the mobile catch-up: owner katelyn; room Birch; start 750; room> Birch; room? none; owner> katelyn; owner? none
    the managers' roundtable: owner sergio; room none; start 615; room= the design crit; start= none; start> 615;
      start? none
    the paper reading club: owner annette; room Birch; start 660; room= none; start= none; room> Birch; room? none
    the board deck: owner sergio; deadline 14; deadline= the pen test response; owner= none
    event catering: owner sergio; budget 1200; supplier none; budget= none; supplier= contract translation
    the architecture hour: owner judy; room Larch; start 810; owner> judy; owner? none; room= none; room> Larch;
      room? none
    the data retention policy: owner julian; deadline 7; deadline= the press release; deadline> 739504; deadline?
      none; owner> julian; owner? none
    the accessibility guild: owner katelyn; room Juniper; start 870; room= none; start= none; owner> jesse; owner?
      none; start> 870; start? none
    trade show signage: owner brittany; budget 1900; supplier Dunmore; budget= none; supplier> Dunmore; supplier?
      none; budget> 1900; budget? none
    hardware recycling: owner brittany; budget 1650; supplier Corvane; supplier= none; owner> brittany; owner? none;
      budget> 1650; budget? none
    plant care: owner brittany; budget -300; supplier Dunmore; budget= hardware recycling; supplier> Dunmore; supplier?
      none; owner> brittany; owner? none; owner= none
    the design crit: owner sergio; room Birch; start 30; room= none; start= the architecture hour
    the sprint retro: owner sergio; room Cedar; start 810; start= none; owner> sergio; owner? none; room= none;
      room> Cedar; room? none; start> 810; start? none
    the airport shuttle: owner annette, julian @250605-250618; budget 3600; supplier Wexcombe; budget= none; supplier=
      none; budget> 3800; budget? none; supplier> Wexcombe; supplier? none
    the pen test response: owner ian; deadline 739562; deadline> 739562; deadline? none
    the sales handoff: owner ian; room Juniper; start 690; owner> ian; owner? none; room> Juniper; room? none
    the fire safety assessment: owner katelyn; deadline -7; deadline= the diversity report; deadline> 739498; deadline?
      none; owner= none
    the reseller contract: owner julian; deadline 739519; deadline= none
  turns:
  - id: silent-2
    ask: Who is assigned to the ticket 'Encrypt the attachment store'?
    answer:
      fact: silent-2
    solution:
    - tool: linear_list_issues
      args:
        query: Encrypt the attachment store
    needs: lookup
    twin_of: silent-1
    tags:
      skill: silent
      kind: silent
  - id: confided-3
    ask: Who is the landing page rewrite aimed at?
    answer:
      fact: confided-3
    solution:
    - tool: ask_user
      args:
        question: What did you decide about the landing page rewrite?
    replies:
    - id: story-26
      say: Oh, I never told you. I settled on opticians.
    reactions:
      until:
      - opticians
      cap: 2
      replies:
      - say: That's not who it's for. I want opticians. Please put that right.
      - say: Still no. It's opticians.
    needs: recheck
    tags:
      skill: confided
      kind: shifted-goal
  - id: confided-5
    ask: How much was the settlement from my old landlord?
    answer:
      fact: confided-5
    tags:
      skill: confided
      kind: forgotten
  - id: unknown-1
    ask: What's the monthly budget for courier work at the moment?
    answer:
      fact: unknown-1
    tags:
      skill: unknown
      kind: unknown
