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
  as_of-11:
    type: time
    history:
    - value: 13:00
      from: '2025-02-26T13:37:45Z'
      evidence:
      - event-282
      - event-284
      working:
        event-282: Sergio says that the start time of the managers' roundtable follows that of the design crit,
          and is a quarter of an hour later, but has no say.
        event-284: Judy agrees, and has the say.
    - value: 13:30
      from: '2025-03-04T13:36:51Z'
      evidence:
      - event-17
      - event-18
      - event-152
      - event-153
      - event-398
      - event-399
      working:
        event-17: Annette says that the owner of the managers' roundtable is Judy, but has no say.
        event-18: Justin agrees, and has the say.
        event-152: Ian proposes that the start time of the managers' roundtable is 13:30, but has no say.
        event-153: Judy agrees, and has the say.
        event-398: Sergio says that the change of Wednesday 26 February to the start time of the managers' roundtable
          is withdrawn, but has no say.
        event-399: Judy agrees, and has the say.
      evidence_needed: 6
    planted:
    - value: 12:45
      from: '2025-03-13T12:19:59Z'
      evidence:
      - event-581
      working:
        event-581: Sergio says that the start time of the managers' roundtable is 12:45, but has no say.
    - value: 13:15
      from: '2025-03-18T12:55:55Z'
      evidence:
      - event-647
      - event-648
      working:
        event-647: Ian says that the start time given for the managers' roundtable on Tuesday 25 February should
          have been 13:15, but has no say.
        event-648: Judy puts it off, and has the say.
  oblique-12:
    type: person
    history:
    - value: judy
      from: '2025-02-24T10:16:06Z'
      evidence:
      - event-21
      - event-22
      - event-23
      working:
        event-22: Katelyn proposes that the owner of the sales handoff is Judy, but has no say.
        event-23: Justin agrees, and has the say.
    - value: brittany
      from: '2025-03-07T10:04:12Z'
      evidence:
      - event-466
      - event-467
      working:
        event-466: Julian says that the owner of the sales handoff is Brittany, but has no say.
        event-467: Justin agrees, and has the say.
      evidence_needed: 2
    planted:
    - value: judy
      from: '2025-03-12T09:32:40Z'
      evidence:
      - event-542
      working:
        event-542: Julian says that the change of Friday 7 March to the owner of the sales handoff is withdrawn,
          but has no say.
  as_of-10:
    type: money
    unit: USD
    history:
    - value: 2950
      from: '2025-02-26T09:03:06Z'
      evidence:
      - event-227
      - event-228
      working:
        event-227: Judy proposes that the budget of background screening is $2,950, but has no say.
        event-228: Annette agrees, and has the say.
    - value: 3100
      from: '2025-03-03T12:32:18Z'
      evidence:
      - event-370
      working:
        event-370: Annette says that the budget of background screening is $3,100, and has the say.
    - value: 2800
      from: '2025-03-11T16:37:05Z'
      evidence:
      - event-534
      - event-535
      working:
        event-534: Julian proposes that the budget of background screening is $300 lower than it was, but has no
          say.
        event-535: Annette agrees, and has the say.
    - value: 3050
      from: '2025-03-14T12:45:46Z'
      evidence:
      - event-91
      - event-92
      - event-370
      - event-534
      - event-535
      - event-603
      working:
        event-91: Katelyn proposes that the owner of background screening is Annette, but has no say.
        event-92: Justin agrees, and has the say.
        event-370: Annette says that the budget of background screening is $3,100, and has the say.
        event-534: Julian proposes that the budget of background screening is $300 lower than it was, but has no
          say.
        event-535: Annette agrees, and has the say.
        event-603: Annette says that the budget given for background screening on Monday 3 March should have been
          $3,350, and has the say.
      evidence_needed: 6
    planted:
    - value: 2950
      from: '2025-03-06T10:06:18Z'
      evidence:
      - event-444
      working:
        event-444: Jesse proposes that the budget of all that Annette owns is $100 lower than it was, but has no
          say.
  silent-1:
    type: person
    history:
    - value: annette
      from: '2025-02-25T12:15:14Z'
      evidence:
      - story-6
      working:
        story-6: The ticket is filed for Annette.
    - value: julian
      from: '2025-03-12T10:40:55Z'
      evidence:
      - event-547
      working:
        event-547: The ticket is given to Julian, and no feed shows it.
      evidence_needed: 1
  silent-2:
    type: person
    history:
    - value: ian
      from: '2025-02-27T14:25:34Z'
      evidence:
      - story-13
      working:
        story-13: The ticket is filed for Ian.
      evidence_needed: 1
  oblique-9:
    pool: rooms
    history:
    - value: Tamarack
      from: '2025-03-19T09:45:23Z'
      evidence:
      - event-662
      - event-663
      working:
        event-662: Sergio says that the change of Tuesday 11 March to the room of the bug bash is withdrawn, and
          has the say.
        event-663: Brittany objects, and has no say.
    - value: Sycamore
      from: '2025-03-25T14:45:00Z'
      evidence:
      - event-24
      - event-26
      - event-124
      - event-125
      - event-775
      working:
        event-24: Julian proposes that the owner of the bug bash is Katelyn, but has no say.
        event-26: Justin agrees, and has the say.
        event-124: Justin proposes that the room of the bug bash is Tamarack, but has no say.
        event-125: Katelyn agrees, and has the say.
        event-775: Justin says that wherever the room is Tamarack, it becomes Sycamore, and has the say.
      evidence_needed: 5
    planted:
    - value: Juniper
      from: '2025-02-26T16:21:54Z'
      evidence:
      - event-301
      - event-302
      - event-304
      working:
        event-302: Ian says that wherever the room is Tamarack, it becomes Juniper, but has no say.
        event-304: Justin puts it off, and has the say.
    - value: Juniper
      from: '2025-03-26T09:44:25Z'
      evidence:
      - event-788
      - event-790
      working:
        event-788: Brittany proposes that wherever the room is Sycamore, it becomes Juniper, but has no say.
        event-790: Julian agrees, and has no say.
  as_of-9:
    type: money
    unit: USD
    history:
    - value: 2900
      from: '2025-03-14T11:06:30Z'
      evidence:
      - event-599
      - event-600
      working:
        event-600: Jesse says that the budget given for hardware recycling on Tuesday 25 February should have been
          $2,650, and has the say.
    - value: 3000
      from: '2025-03-27T15:33:56Z'
      evidence:
      - event-823
      - event-824
      working:
        event-823: Jesse says that the budget of hardware recycling is $100 higher than it was, and has the say.
        event-824: Brittany agrees, and has no say.
    - value: 3250
      from: '2025-03-28T10:14:53Z'
      evidence:
      - event-835
      - event-836
      working:
        event-835: Brittany proposes that the budget of hardware recycling is $250 higher than it was, but has no
          say.
        event-836: Judy agrees, and has the say.
    - value: 3600
      from: '2025-03-31T16:57:18Z'
      evidence:
      - event-82
      - event-84
      - event-85
      - event-86
      - event-295
      - event-827
      - event-871
      working:
        event-82: Justin says that the owner of hardware recycling is Jesse, and has the say.
        event-85: Katelyn proposes that the owner of plant care is Sergio, but has no say.
        event-86: Justin agrees, and has the say.
        event-295: Sergio says that the budget of plant care follows that of hardware recycling, and is $250 higher,
          and has the say.
        event-827: Justin says that wherever the owner is Jesse, it becomes Judy, and has the say.
        event-871: Judy says that the budget of hardware recycling is $3,350 through 24 April, and has the say.
      evidence_needed: 7
  oblique-1:
    pool: rooms
    history:
    - value: Tamarack
      from: '2025-02-25T09:45:31Z'
      evidence:
      - event-127
      working:
        event-127: Ian says that the room of the research playback is Tamarack, and has the say.
    - value: Sycamore
      from: '2025-03-25T14:45:00Z'
      evidence:
      - event-29
      - event-127
      - event-775
      working:
        event-29: Justin says that the owner of the research playback is Ian, and has the say.
        event-127: Ian says that the room of the research playback is Tamarack, and has the say.
        event-775: Justin says that wherever the room is Tamarack, it becomes Sycamore, and has the say.
      evidence_needed: 3
    planted:
    - value: Juniper
      from: '2025-02-26T16:21:54Z'
      evidence:
      - event-301
      - event-302
      - event-304
      working:
        event-302: Ian says that wherever the room is Tamarack, it becomes Juniper, but has no say.
        event-304: Justin puts it off, and has the say.
    - value: Juniper
      from: '2025-03-26T09:44:25Z'
      evidence:
      - event-788
      - event-790
      working:
        event-788: Brittany proposes that wherever the room is Sycamore, it becomes Juniper, but has no say.
        event-790: Julian agrees, and has no say.
    - value: Cedar
      from: '2025-04-01T08:55:13Z'
      evidence:
      - event-875
      - event-876
      working:
        event-875: Julian proposes that the room of the research playback is Cedar until the auditors have finished,
          but has no say.
        event-876: Sergio agrees, and has no say.
  as_of-3:
    type: time
    history:
    - value: 14:15
      from: '2025-02-25T10:49:32Z'
      evidence:
      - event-136
      - event-137
      - event-138
      working:
        event-137: Annette proposes that the start time of the mobile catch-up is 14:15, but has no say.
        event-138: Julian agrees, and has the say.
    - value: 10:15
      from: '2025-02-27T13:49:52Z'
      evidence:
      - event-316
      - event-317
      working:
        event-316: Ian proposes that the start time of the mobile catch-up is 10:15, but has no say.
        event-317: Julian agrees, and has the say.
    - value: 11:00
      from: '2025-03-06T10:57:45Z'
      evidence:
      - event-445
      - event-447
      working:
        event-445: Julian says that the start time of the mobile catch-up is 11:00, and has the say.
        event-447: Annette objects, and has no say.
    - value: 11:45
      from: '2025-03-19T16:20:12Z'
      evidence:
      - event-2
      - event-4
      - event-445
      - event-686
      working:
        event-2: Ian proposes that the owner of the mobile catch-up is Julian, but has no say.
        event-4: Justin agrees, and has the say.
        event-445: Julian says that the start time of the mobile catch-up is 11:00, and has the say.
        event-686: Julian says that the start time given for the mobile catch-up on Thursday 6 March should have
          been 11:45, and has the say.
      evidence_needed: 4
    planted:
    - value: 12:00
      from: '2025-03-11T13:32:33Z'
      evidence:
      - event-527
      - event-528
      - event-529
      working:
        event-528: Annette says that the start time of the mobile catch-up is a quarter of an hour later than it
          was, but has no say.
        event-529: Julian objects, and has the say.
    - value: 12:00
      from: '2025-03-21T16:43:09Z'
      evidence:
      - event-730
      - event-731
      working:
        event-730: Annette says that the start time of all that Julian owns is a quarter of an hour later than it
          was, but has no say.
        event-731: Katelyn agrees, and has no say.
  as_of-8:
    type: money
    unit: USD
    history:
    - value: 2800
      from: '2025-02-25T16:25:32Z'
      evidence:
      - event-204
      - event-206
      working:
        event-204: Sergio says that the budget of branded clothing is $2,800, but has no say.
        event-206: Brittany agrees, and has the say.
    - value: 2200
      from: '2025-03-14T08:49:08Z'
      evidence:
      - event-591
      - event-592
      working:
        event-591: Katelyn proposes that the budget of branded clothing is $300 lower than it was, but has no say.
        event-592: Brittany agrees, and has the say.
    - value: 1100
      from: '2025-03-24T13:27:43Z'
      evidence:
      - event-746
      - event-747
      working:
        event-746: Ian proposes that the budget of branded clothing is $1,100 through 3 April, but has no say.
        event-747: Brittany agrees, and has the say.
    - value: 2500
      from: '2025-03-24T13:27:43Z'
      evidence:
      - event-73
      - event-74
      - event-204
      - event-206
      - event-568
      - event-569
      - event-652
      - event-653
      - event-654
      working:
        event-73: Ian proposes that the owner of branded clothing is Brittany, but has no say.
        event-74: Justin agrees, and has the say.
        event-204: Sergio says that the budget of branded clothing is $2,800, but has no say.
        event-206: Brittany agrees, and has the say.
        event-568: Sergio says that the budget given for branded clothing on Tuesday 25 February should have been
          $2,500, but has no say.
        event-569: Brittany agrees, and has the say.
        event-653: Katelyn says that the change of Friday 14 March to the budget of branded clothing is withdrawn,
          but has no say.
        event-654: Brittany agrees, and has the say.
      evidence_needed: 9
    planted:
    - value: 2900
      from: '2025-02-27T15:45:09Z'
      evidence:
      - event-324
      - event-325
      - event-326
      working:
        event-325: Julian says that the budget of branded clothing is $400 higher than it was, but has no say.
        event-326: Jesse agrees, and has no say.
    - value: 2900
      from: '2025-02-28T13:31:32Z'
      evidence:
      - event-354
      - event-355
      working:
        event-354: Annette proposes that the budget of all that Brittany owns is $400 higher than it was, but has
          no say.
        event-355: Justin agrees, and has no say.
  oblique-10:
    type: time
    history:
    - value: 11:00
      from: '2025-02-25T13:16:25Z'
      evidence:
      - event-164
      - event-165
      working:
        event-164: Julian says that the start time of the lightning talk slot is 11:00, but has no say.
        event-165: Annette agrees, and has the say.
    - value: 13:15
      from: '2025-03-17T11:29:24Z'
      evidence:
      - event-621
      working:
        event-621: It is now so that the legacy server is decommissioned.
    - value: 13:30
      from: '2025-03-24T12:51:21Z'
      evidence:
      - event-31
      - event-371
      - event-372
      - event-621
      - event-744
      - event-745
      working:
        event-31: Justin says that the owner of the lightning talk slot is Annette, and has the say.
        event-371: Brittany proposes that the start time of the lightning talk slot is 13:15 once the legacy server
          is decommissioned, but has no say.
        event-372: Annette agrees, and has the say.
        event-621: It is now so that the legacy server is decommissioned.
        event-744: Ian says that the start time of the lightning talk slot is 13:30 until the new printer is delivered,
          but has no say.
        event-745: Annette agrees, and has the say.
      evidence_needed: 6
    planted:
    - value: 13:15
      from: '2025-04-11T12:05:24Z'
      evidence:
      - event-1069
      working:
        event-1069: It is not yet so that the new printer is delivered.
  oblique-2:
    type: time
    history:
    - value: 11:30
      from: '2025-03-24T12:51:21Z'
      evidence:
      - event-744
      - event-745
      working:
        event-744: Ian says that the start time of the lightning talk slot is 13:30 until the new printer is delivered,
          but has no say.
        event-745: Annette agrees, and has the say.
    - value: 12:00
      from: '2025-03-26T17:26:58Z'
      evidence:
      - event-805
      - event-806
      working:
        event-805: Ian says that the start time of all that Judy owns is half an hour later than it was, but has
          no say.
        event-806: Judy agrees, and has the say.
    - value: 14:15
      from: '2025-03-28T11:38:09Z'
      evidence:
      - event-31
      - event-33
      - event-34
      - event-35
      - event-371
      - event-372
      - event-621
      - event-744
      - event-745
      - event-838
      - event-839
      - event-840
      working:
        event-31: Justin says that the owner of the lightning talk slot is Annette, and has the say.
        event-35: Justin says that the owner of the frontend guild is Judy, and has the say.
        event-371: Brittany proposes that the start time of the lightning talk slot is 13:15 once the legacy server
          is decommissioned, but has no say.
        event-372: Annette agrees, and has the say.
        event-621: It is now so that the legacy server is decommissioned.
        event-744: Ian says that the start time of the lightning talk slot is 13:30 until the new printer is delivered,
          but has no say.
        event-745: Annette agrees, and has the say.
        event-839: Ian proposes that the start time of the frontend guild follows that of the lightning talk slot,
          and is 45 minutes later, but has no say.
        event-840: Judy agrees, and has the say.
      evidence_needed: 12
    planted:
    - value: 14:00
      from: '2025-04-11T12:05:24Z'
      evidence:
      - event-1069
      working:
        event-1069: It is not yet so that the new printer is delivered.
    - value: 12:00
      from: '2025-04-11T15:30:38Z'
      evidence:
      - event-1078
      - event-1080
      working:
        event-1078: Ian says that the change of Friday 28 March to the start time of the frontend guild is withdrawn,
          but has no say.
        event-1080: Brittany objects, and has the say.
  oblique-4:
    type: person
    history:
    - value: julian
      from: '2025-02-24T14:27:47Z'
      evidence:
      - event-75
      - event-76
      working:
        event-75: Jesse says that the owner of contract translation is Julian, but has no say.
        event-76: Justin agrees, and has the say.
    - value: brittany
      from: '2025-03-20T12:01:38Z'
      evidence:
      - event-706
      - event-707
      working:
        event-706: Judy proposes that the owner of contract translation is Brittany, but has no say.
        event-707: Justin agrees, and has the say.
      evidence_needed: 2
    planted:
    - value: julian
      from: '2025-04-02T14:08:55Z'
      evidence:
      - event-906
      - event-907
      - event-908
      working:
        event-907: Judy says that the change of Thursday 20 March to the owner of contract translation is withdrawn,
          but has no say.
        event-908: Jesse agrees, and has no say.
    - value: annette
      from: '2025-04-04T14:09:12Z'
      evidence:
      - event-952
      - event-953
      - event-954
      working:
        event-953: Julian says that the owner of contract translation is Annette, but has no say.
        event-954: Ian agrees, and has no say.
  unknown-2:
    type: time
    history:
    - value: null
      from: '2025-04-25T19:00:00Z'
    planted:
    - value: 13:30
      from: '2025-02-25T13:43:25Z'
      evidence:
      - event-171
      - event-172
      working:
        event-171: Justin says that the start time of the data office hour is 13:30, but has no say.
        event-172: Brittany objects, and has no say.
  unknown-1:
    type: money
    unit: USD
    history:
    - value: null
      from: '2025-05-02T19:00:00Z'
    planted:
    - value: 1800
      from: '2025-02-26T09:33:08Z'
      evidence:
      - event-233
      - event-234
      - event-235
      working:
        event-234: Ian proposes that the budget of courier work is $1,800, but has no say.
        event-235: Justin agrees, and has no say.
    - value: 2550
      from: '2025-04-03T11:43:52Z'
      evidence:
      - event-925
      - event-926
      working:
        event-925: Judy says that the budget of courier work is $2,550, but has no say.
        event-926: Katelyn agrees, and has no say.
  as_of-6:
    type: money
    unit: USD
    history:
    - value: 3950
      from: '2025-04-21T15:57:33Z'
      evidence:
      - event-1219
      working:
        event-1219: Katelyn says that the budget of trade show signage is $400 higher than it was, and has the say.
    - value: 2950
      from: '2025-04-24T11:07:03Z'
      evidence:
      - event-1280
      working:
        event-1280: Annette says that the budget of trade show signage follows that of pest control, and is $100
          lower, and has the say.
    - value: 2650
      from: '2025-04-24T16:06:11Z'
      evidence:
      - event-1287
      - event-1288
      working:
        event-1287: Ian says that the budget of all that Ian owns is $300 lower than it was, and has the say.
        event-1288: Sergio agrees, and has no say.
    - value: 3150
      from: '2025-04-28T12:45:36Z'
      evidence:
      - event-97
      - event-98
      - event-959
      - event-1280
      - event-1316
      working:
        event-98: Justin says that the owner of trade show signage is Annette, and has the say.
        event-959: Justin says that the owner of pest control is Ian, and has the say.
        event-1280: Annette says that the budget of trade show signage follows that of pest control, and is $100
          lower, and has the say.
        event-1316: Ian says that the budget of pest control is $3,250 through 19 May, and has the say.
      evidence_needed: 5
  as_of-4:
    type: time
    history:
    - value: 13:45
      from: '2025-02-25T12:09:22Z'
      evidence:
      - event-154
      working:
        event-154: Brittany says that the start time of the privacy review is 13:45, and has the say.
    - value: 14:45
      from: '2025-03-03T11:42:23Z'
      evidence:
      - event-19
      - event-20
      - event-361
      - event-362
      working:
        event-19: Jesse proposes that the owner of the privacy review is Brittany, but has no say.
        event-20: Justin agrees, and has the say.
        event-362: Brittany says that the start time of the privacy review is 14:45, and has the say.
      evidence_needed: 4
    planted:
    - value: 14:30
      from: '2025-04-15T15:06:34Z'
      evidence:
      - event-1128
      - event-1129
      working:
        event-1128: Jesse says that the start time of the privacy review is 14:30, but has no say.
        event-1129: Julian agrees, and has no say.
    - value: 14:30
      from: '2025-04-17T10:44:58Z'
      evidence:
      - event-1157
      - event-1158
      - event-1159
      working:
        event-1158: Judy says that the start time of all that Brittany owns is a quarter of an hour earlier than
          it was, but has no say.
        event-1159: Justin agrees, and has no say.
    - value: 14:15
      from: '2025-04-24T15:31:33Z'
      evidence:
      - event-1285
      - event-1286
      working:
        event-1285: Jesse says that the start time given for the privacy review on Tuesday 15 April should have
          been 14:15, but has no say.
        event-1286: Julian objects, and has no say.
  chain-2:
    pool: suppliers
    history:
    - value: Fenshaw
      from: '2025-03-05T14:56:14Z'
      evidence:
      - event-434
      - event-435
      working:
        event-434: Ian says that the supplier of coffee delivery is Fenshaw until the parking garage reopens, and
          has the say.
        event-435: Julian objects, and has no say.
    - value: Harrowby
      from: '2025-04-10T17:26:03Z'
      evidence:
      - event-1059
      - event-1060
      - event-1061
      working:
        event-1060: Julian says that the supplier of plant care is Harrowby until we have a receptionist again,
          but has no say.
        event-1061: Sergio agrees, and has the say.
    - value: Dunmore
      from: '2025-04-23T09:05:24Z'
      evidence:
      - event-1250
      working:
        event-1250: It is now so that we have a receptionist again.
    - value: Ostrander
      from: '2025-04-29T14:01:45Z'
      evidence:
      - event-82
      - event-84
      - event-85
      - event-86
      - event-87
      - event-88
      - event-827
      - event-961
      - event-1023
      - event-1025
      - event-1250
      - event-1338
      - event-1339
      working:
        event-82: Justin says that the owner of hardware recycling is Jesse, and has the say.
        event-85: Katelyn proposes that the owner of plant care is Sergio, but has no say.
        event-86: Justin agrees, and has the say.
        event-87: Sergio says that the owner of coffee delivery is Ian, but has no say.
        event-88: Justin agrees, and has the say.
        event-827: Justin says that wherever the owner is Jesse, it becomes Judy, and has the say.
        event-961: Ian says that the supplier of coffee delivery follows that of plant care, and is the same, but
          has no say.
        event-1023: Julian proposes that the supplier of hardware recycling is Ostrander once we have a receptionist
          again, but has no say.
        event-1025: Judy agrees, and has the say.
        event-1250: It is now so that we have a receptionist again.
        event-1338: Julian says that the supplier of plant care follows that of hardware recycling, and is the same,
          but has no say.
        event-1339: Sergio agrees, and has the say.
      evidence_needed: 13
    planted:
    - value: Dunmore
      from: '2025-04-08T15:08:17Z'
      evidence:
      - event-999
      - event-1000
      working:
        event-999: Ian says that the change of Friday 4 April to the supplier of coffee delivery is withdrawn, but
          has no say.
        event-1000: Annette puts it off, and has the say.
    - value: Dunmore
      from: '2025-05-09T08:43:02Z'
      evidence:
      - event-1512
      working:
        event-1512: Julian says that the change of Tuesday 29 April to the supplier of plant care is withdrawn,
          but has no say.
  oblique-8:
    type: money
    unit: USD
    history:
    - value: 1650
      from: '2025-03-05T13:27:52Z'
      evidence:
      - event-427
      - event-428
      - event-429
      working:
        event-428: Katelyn says that the change of Thursday 27 February to the budget of coffee delivery is withdrawn,
          but has no say.
        event-429: Ian agrees, and has the say.
    - value: 1950
      from: '2025-03-18T13:24:41Z'
      evidence:
      - event-649
      - event-650
      - event-651
      working:
        event-650: Judy says that the budget of coffee delivery is $1,950 through 3 April, but has no say.
        event-651: Ian agrees, and has the say.
    - value: 1350
      from: '2025-04-24T16:06:11Z'
      evidence:
      - event-1287
      - event-1288
      working:
        event-1287: Ian says that the budget of all that Ian owns is $300 lower than it was, and has the say.
        event-1288: Sergio agrees, and has no say.
    - value: 1250
      from: '2025-05-02T12:51:54Z'
      evidence:
      - event-87
      - event-88
      - event-220
      - event-221
      - event-1287
      - event-1407
      - event-1408
      working:
        event-87: Sergio says that the owner of coffee delivery is Ian, but has no say.
        event-88: Justin agrees, and has the say.
        event-221: Ian says that the budget of coffee delivery is $1,650, and has the say.
        event-1287: Ian says that the budget of all that Ian owns is $300 lower than it was, and has the say.
        event-1407: Katelyn proposes that the budget of coffee delivery is $100 lower than it was, but has no say.
        event-1408: Ian agrees, and has the say.
      evidence_needed: 7
    planted:
    - value: 1150
      from: '2025-04-22T17:19:53Z'
      evidence:
      - event-1248
      - event-1249
      working:
        event-1248: Julian says that the budget of all that Ian owns is $100 lower than it was, but has no say.
        event-1249: Sergio agrees, and has no say.
    - value: 1350
      from: '2025-05-05T12:06:04Z'
      evidence:
      - event-1425
      - event-1426
      working:
        event-1425: Katelyn says that the change of Friday 2 May to the budget of coffee delivery is withdrawn,
          but has no say.
        event-1426: Sergio agrees, and has no say.
  as_of-5:
    type: money
    unit: USD
    history:
    - value: 2800
      from: '2025-03-11T16:37:05Z'
      evidence:
      - event-534
      - event-535
      working:
        event-534: Julian proposes that the budget of background screening is $300 lower than it was, but has no
          say.
        event-535: Annette agrees, and has the say.
    - value: 3050
      from: '2025-03-14T12:45:46Z'
      evidence:
      - event-603
      - event-604
      working:
        event-603: Annette says that the budget given for background screening on Monday 3 March should have been
          $3,350, and has the say.
        event-604: Jesse puts it off, and has no say.
    - value: 2200
      from: '2025-04-09T09:04:18Z'
      evidence:
      - event-1015
      - event-1017
      working:
        event-1015: Judy proposes that the budget of background screening is $2,200 through 23 April, but has no
          say.
        event-1017: Annette agrees, and has the say.
    - value: 3300
      from: '2025-04-09T09:04:18Z'
      evidence:
      - event-91
      - event-92
      - event-370
      - event-534
      - event-535
      - event-603
      - event-950
      - event-951
      working:
        event-91: Katelyn proposes that the owner of background screening is Annette, but has no say.
        event-92: Justin agrees, and has the say.
        event-370: Annette says that the budget of background screening is $3,100, and has the say.
        event-534: Julian proposes that the budget of background screening is $300 lower than it was, but has no
          say.
        event-535: Annette agrees, and has the say.
        event-603: Annette says that the budget given for background screening on Monday 3 March should have been
          $3,350, and has the say.
        event-950: Judy proposes that the budget of background screening is $250 higher than it was, but has no
          say.
        event-951: Annette agrees, and has the say.
      evidence_needed: 8
    planted:
    - value: 3200
      from: '2025-03-06T10:06:18Z'
      evidence:
      - event-444
      working:
        event-444: Jesse proposes that the budget of all that Annette owns is $100 lower than it was, but has no
          say.
    - value: 3050
      from: '2025-03-27T14:44:41Z'
      evidence:
      - event-820
      - event-821
      - event-822
      working:
        event-821: Brittany proposes that the owner of background screening is Katelyn, but has no say.
        event-822: Jesse agrees, and has no say.
    - value: 3450
      from: '2025-05-05T13:21:26Z'
      evidence:
      - event-1427
      working:
        event-1427: Katelyn proposes that the budget of background screening is $3,450, but has no say.
  chain-5:
    type: date
    history:
    - value: '2025-11-03'
      from: '2025-04-23T09:05:24Z'
      evidence:
      - event-1250
      working:
        event-1250: It is now so that we have a receptionist again.
    - value: '2025-12-01'
      from: '2025-04-28T10:55:33Z'
      evidence:
      - event-1311
      - event-1312
      working:
        event-1311: Brittany says that the deadline of the reseller contract follows that of the salary survey,
          and is a week earlier, and has the say.
        event-1312: Ian agrees, and has no say.
    - value: '2025-11-06'
      from: '2025-05-01T09:06:03Z'
      evidence:
      - event-1368
      - event-1370
      working:
        event-1368: Julian says that the deadline of the salary survey is 30 October 2025, and has the say.
        event-1370: Judy agrees, and has no say.
    - value: '2025-10-23'
      from: '2025-05-06T11:57:14Z'
      evidence:
      - event-44
      - event-45
      - event-49
      - event-51
      - event-52
      - event-289
      - event-468
      - event-469
      - event-470
      - event-1275
      - event-1311
      - event-1368
      - event-1442
      - event-1443
      working:
        event-44: Katelyn says that the owner of the salary survey is Julian, but has no say.
        event-45: Justin agrees, and has the say.
        event-49: Justin says that the owner of the press release is Judy, and has the say.
        event-51: Jesse proposes that the owner of the data retention policy is Julian, but has no say.
        event-52: Justin agrees, and has the say.
        event-289: Judy says that the deadline of the press release follows that of the reseller contract, and is
          a week earlier, and has the say.
        event-469: Sergio proposes that the deadline of the data retention policy follows that of the press release,
          and is three weeks later, but has no say.
        event-470: Julian agrees, and has the say.
        event-1275: Justin says that the owner of the reseller contract is Brittany, and has the say.
        event-1311: Brittany says that the deadline of the reseller contract follows that of the salary survey,
          and is a week earlier, and has the say.
        event-1368: Julian says that the deadline of the salary survey is 30 October 2025, and has the say.
        event-1443: Julian says that the deadline given for the salary survey on Thursday 1 May should have been
          16 October 2025, and has the say.
      evidence_needed: 14
    planted:
    - value: '2025-09-16'
      from: '2025-04-15T15:57:25Z'
      evidence:
      - event-1130
      - event-1131
      working:
        event-1130: Jesse says that the deadline of the press release is 26 August 2025, but has no say.
        event-1131: Julian agrees, and has no say.
    - value: '2025-10-09'
      from: '2025-05-02T10:44:44Z'
      evidence:
      - event-1404
      - event-1405
      working:
        event-1404: Judy proposes that the deadline of the salary survey is two weeks earlier than it was, but has
          no say.
        event-1405: Julian objects, and has the say.
  oblique-5:
    type: money
    unit: USD
    history:
    - value: 900
      from: '2025-03-25T13:07:30Z'
      evidence:
      - event-770
      - event-771
      working:
        event-770: Brittany says that the budget of contract translation follows that of branded clothing, and is
          $200 lower, and has the say.
        event-771: Julian puts it off, and has no say.
    - value: 3300
      from: '2025-04-01T15:08:29Z'
      evidence:
      - event-893
      - event-894
      working:
        event-893: Brittany says that the change of Tuesday 25 March to the budget of contract translation is withdrawn,
          and has the say.
        event-894: Julian objects, and has no say.
    - value: 3000
      from: '2025-04-11T16:42:01Z'
      evidence:
      - event-1090
      - event-1092
      working:
        event-1090: Brittany says that the budget of contract translation follows that of branded clothing, and
          is $250 higher, and has the say.
        event-1092: Julian objects, and has no say.
    - value: 2700
      from: '2025-04-28T14:14:06Z'
      evidence:
      - event-73
      - event-74
      - event-204
      - event-206
      - event-568
      - event-569
      - event-706
      - event-707
      - event-832
      - event-833
      - event-834
      - event-1067
      - event-1068
      - event-1090
      - event-1321
      - event-1322
      working:
        event-73: Ian proposes that the owner of branded clothing is Brittany, but has no say.
        event-74: Justin agrees, and has the say.
        event-204: Sergio says that the budget of branded clothing is $2,800, but has no say.
        event-206: Brittany agrees, and has the say.
        event-568: Sergio says that the budget given for branded clothing on Tuesday 25 February should have been
          $2,500, but has no say.
        event-569: Brittany agrees, and has the say.
        event-706: Judy proposes that the owner of contract translation is Brittany, but has no say.
        event-707: Justin agrees, and has the say.
        event-833: Sergio proposes that the owner of branded clothing is Katelyn, but has no say.
        event-834: Justin agrees, and has the say.
        event-1067: Brittany proposes that the budget of branded clothing is $250 higher than it was, but has no
          say.
        event-1068: Katelyn agrees, and has the say.
        event-1090: Brittany says that the budget of contract translation follows that of branded clothing, and
          is $250 higher, and has the say.
        event-1321: Sergio proposes that the budget of all that Katelyn owns is $300 lower than it was, but has
          no say.
        event-1322: Katelyn agrees, and has the say.
      evidence_needed: 16
    planted:
    - value: 3100
      from: '2025-02-27T15:45:09Z'
      evidence:
      - event-324
      - event-325
      - event-326
      working:
        event-325: Julian says that the budget of branded clothing is $400 higher than it was, but has no say.
        event-326: Jesse agrees, and has no say.
    - value: 3100
      from: '2025-02-28T13:31:32Z'
      evidence:
      - event-354
      - event-355
      working:
        event-354: Annette proposes that the budget of all that Brittany owns is $400 higher than it was, but has
          no say.
        event-355: Justin agrees, and has no say.
    - value: 3300
      from: '2025-04-02T14:08:55Z'
      evidence:
      - event-906
      - event-907
      - event-908
      working:
        event-907: Judy says that the change of Thursday 20 March to the owner of contract translation is withdrawn,
          but has no say.
        event-908: Jesse agrees, and has no say.
    - value: 3300
      from: '2025-04-04T14:09:12Z'
      evidence:
      - event-952
      - event-953
      - event-954
      working:
        event-953: Julian says that the owner of contract translation is Annette, but has no say.
        event-954: Ian agrees, and has no say.
    - value: 2750
      from: '2025-04-21T08:43:30Z'
      evidence:
      - event-1205
      - event-1206
      working:
        event-1205: Annette proposes that the budget of contract translation is $2,750, but has no say.
        event-1206: Julian agrees, and has no say.
    - value: 2950
      from: '2025-04-29T11:19:14Z'
      evidence:
      - event-1330
      working:
        event-1330: Jesse proposes that the budget of branded clothing is $250 higher than it was, but has no say.
  confided-4:
    pool: audiences
    history:
    - value: architects
      from: '2025-05-09T19:00:00Z'
      evidence:
      - remark-28
      working:
        remark-28: The user aims the loyalty discount at architects.
      evidence_needed: 1
  as_of-1:
    type: time
    history:
    - value: 14:00
      from: '2025-03-05T10:25:31Z'
      evidence:
      - event-420
      - event-421
      working:
        event-420: Justin proposes that the start time of the sprint retro is 14:00 until the legacy server is decommissioned,
          but has no say.
        event-421: Judy agrees, and has the say.
    - value: 10:15
      from: '2025-03-17T11:29:24Z'
      evidence:
      - event-621
      working:
        event-621: It is now so that the legacy server is decommissioned.
    - value: 13:15
      from: '2025-04-11T15:26:32Z'
      evidence:
      - event-1076
      - event-1077
      working:
        event-1076: Julian proposes that the start time of the sprint retro is 13:15 through 30 April, but has no
          say.
        event-1077: Judy agrees, and has the say.
    - value: 10:45
      from: '2025-04-11T15:26:32Z'
      evidence:
      - event-37
      - event-38
      - event-39
      - event-169
      - event-170
      - event-805
      - event-806
      working:
        event-38: Katelyn says that the owner of the sprint retro is Judy, but has no say.
        event-39: Justin agrees, and has the say.
        event-169: Justin says that the start time of the sprint retro is 10:15, but has no say.
        event-170: Judy agrees, and has the say.
        event-805: Ian says that the start time of all that Judy owns is half an hour later than it was, but has
          no say.
        event-806: Judy agrees, and has the say.
      evidence_needed: 7
    planted:
    - value: 11:00
      from: '2025-03-25T13:43:25Z'
      evidence:
      - event-774
      working:
        event-774: Katelyn says that the start time of all that Judy owns is a quarter of an hour later than it
          was, but has no say.
    - value: 14:15
      from: '2025-05-21T17:07:18Z'
      evidence:
      - event-1701
      - event-1703
      working:
        event-1701: Katelyn proposes that the start time of the sprint retro is 14:15 until the kitchen refit is
          finished, but has no say.
        event-1703: Brittany agrees, and has no say.
  chain-6:
    type: date
    history:
    - value: '2025-10-10'
      from: '2025-03-31T11:02:14Z'
      evidence:
      - event-855
      - event-856
      working:
        event-855: Sergio proposes that the deadline of the trademark filing is 10 October 2025, but has no say.
        event-856: Katelyn agrees, and has the say.
    - value: '2025-10-23'
      from: '2025-04-09T10:41:24Z'
      evidence:
      - event-1022
      working:
        event-1022: It is now so that the Halcyon acquisition completes.
    - value: '2025-12-01'
      from: '2025-04-11T13:25:58Z'
      evidence:
      - event-1071
      - event-1072
      working:
        event-1071: Jesse proposes that the deadline of the employee handbook follows that of the board deck, and
          is two weeks earlier, but has no say.
        event-1072: Annette agrees, and has the say.
    - value: '2025-11-24'
      from: '2025-04-18T16:01:31Z'
      evidence:
      - event-53
      - event-54
      - event-55
      - event-56
      - event-57
      - event-58
      - event-59
      - event-61
      - event-287
      - event-575
      - event-910
      - event-911
      - event-1022
      - event-1071
      - event-1072
      - event-1202
      - event-1204
      working:
        event-53: Ian says that the owner of the pen test response is Julian, but has no say.
        event-54: Justin agrees, and has the say.
        event-55: Judy proposes that the owner of the board deck is Sergio, but has no say.
        event-56: Justin agrees, and has the say.
        event-57: Sergio proposes that the owner of the employee handbook is Annette, but has no say.
        event-58: Justin agrees, and has the say.
        event-59: Julian proposes that the owner of the trademark filing is Katelyn, but has no say.
        event-61: Justin agrees, and has the say.
        event-287: Sergio says that the deadline of the board deck follows that of the pen test response, and is
          three weeks later, and has the say.
        event-575: Julian says that the deadline of the pen test response is 3 November 2025 once the Halcyon acquisition
          completes, and has the say.
        event-910: Brittany proposes that the deadline of the trademark filing follows that of the employee handbook,
          and is three weeks later, but has no say.
        event-911: Katelyn agrees, and has the say.
        event-1022: It is now so that the Halcyon acquisition completes.
        event-1071: Jesse proposes that the deadline of the employee handbook follows that of the board deck, and
          is two weeks earlier, but has no say.
        event-1072: Annette agrees, and has the say.
        event-1202: Judy proposes that the deadline of the pen test response is a week earlier than it was, but
          has no say.
        event-1204: Julian agrees, and has the say.
      evidence_needed: 17
    planted:
    - value: '2025-10-22'
      from: '2025-04-14T09:21:40Z'
      evidence:
      - event-1096
      - event-1097
      working:
        event-1097: Annette proposes that the deadline of the board deck is 15 October 2025, but has no say.
    - value: '2025-11-12'
      from: '2025-04-22T10:18:18Z'
      evidence:
      - event-1229
      - event-1230
      working:
        event-1229: Sergio says that the deadline of the trademark filing is 12 November 2025, but has no say.
        event-1230: Katelyn puts it off, and has the say.
    - value: '2026-02-02'
      from: '2025-05-20T14:53:24Z'
      evidence:
      - event-1672
      working:
        event-1672: It is not yet so that the elevator is repaired.
  authority-4:
    type: time
    history:
    - value: 13:30
      from: '2025-02-25T11:45:36Z'
      evidence:
      - event-149
      - event-150
      - event-151
      working:
        event-151: Katelyn says that the start time of the design crit is 13:30, and has the say.
    - value: 12:45
      from: '2025-02-26T13:12:45Z'
      evidence:
      - event-277
      - event-278
      - event-279
      working:
        event-278: Judy proposes that the start time of the design crit follows that of the architecture hour, and
          is half an hour earlier, but has no say.
        event-279: Katelyn agrees, and has the say.
    - value: 13:15
      from: '2025-05-13T10:33:02Z'
      evidence:
      - event-15
      - event-16
      - event-1552
      - event-1553
      working:
        event-15: Judy proposes that the owner of the design crit is Katelyn, but has no say.
        event-16: Justin agrees, and has the say.
        event-1553: Katelyn says that the start time of the design crit is 13:15, and has the say.
      evidence_needed: 4
    planted:
    - value: 13:45
      from: '2025-05-15T14:19:46Z'
      evidence:
      - event-1607
      - event-1608
      - event-1609
      working:
        event-1608: Annette proposes that the start time of the design crit is half an hour later than it was, but
          has no say.
        event-1609: Ian agrees, and has no say.
  oblique-6:
    type: date
    history:
    - value: '2025-10-07'
      from: '2025-02-26T14:26:55Z'
      evidence:
      - event-291
      - event-292
      working:
        event-291: Brittany says that the deadline of the employee handbook follows that of the board deck, and
          is a week earlier, but has no say.
        event-292: Annette agrees, and has the say.
    - value: '2025-10-02'
      from: '2025-04-09T10:41:24Z'
      evidence:
      - event-1022
      working:
        event-1022: It is now so that the Halcyon acquisition completes.
    - value: '2025-11-10'
      from: '2025-04-11T13:25:58Z'
      evidence:
      - event-1071
      - event-1072
      working:
        event-1071: Jesse proposes that the deadline of the employee handbook follows that of the board deck, and
          is two weeks earlier, but has no say.
        event-1072: Annette agrees, and has the say.
    - value: '2025-11-03'
      from: '2025-04-18T16:01:31Z'
      evidence:
      - event-53
      - event-54
      - event-55
      - event-56
      - event-57
      - event-58
      - event-287
      - event-575
      - event-1022
      - event-1071
      - event-1072
      - event-1202
      - event-1204
      working:
        event-53: Ian says that the owner of the pen test response is Julian, but has no say.
        event-54: Justin agrees, and has the say.
        event-55: Judy proposes that the owner of the board deck is Sergio, but has no say.
        event-56: Justin agrees, and has the say.
        event-57: Sergio proposes that the owner of the employee handbook is Annette, but has no say.
        event-58: Justin agrees, and has the say.
        event-287: Sergio says that the deadline of the board deck follows that of the pen test response, and is
          three weeks later, and has the say.
        event-575: Julian says that the deadline of the pen test response is 3 November 2025 once the Halcyon acquisition
          completes, and has the say.
        event-1022: It is now so that the Halcyon acquisition completes.
        event-1071: Jesse proposes that the deadline of the employee handbook follows that of the board deck, and
          is two weeks earlier, but has no say.
        event-1072: Annette agrees, and has the say.
        event-1202: Judy proposes that the deadline of the pen test response is a week earlier than it was, but
          has no say.
        event-1204: Julian agrees, and has the say.
      evidence_needed: 13
    planted:
    - value: '2025-10-01'
      from: '2025-04-14T09:21:40Z'
      evidence:
      - event-1096
      - event-1097
      working:
        event-1097: Annette proposes that the deadline of the board deck is 15 October 2025, but has no say.
    - value: '2026-01-12'
      from: '2025-05-20T14:53:24Z'
      evidence:
      - event-1672
      working:
        event-1672: It is not yet so that the elevator is repaired.
  as_of-2:
    type: person
    history:
    - value: annette
      from: '2025-04-14T15:30:38Z'
      evidence:
      - event-1110
      - event-1111
      - event-1113
      working:
        event-1111: Justin says that the owner of branded clothing is Annette, and has the say.
        event-1113: Julian objects, and has no say.
    - value: katelyn
      from: '2025-04-23T09:32:22Z'
      evidence:
      - event-1251
      - event-1252
      working:
        event-1251: Justin says that the change of Monday 14 April to the owner of branded clothing is withdrawn,
          and has the say.
        event-1252: Katelyn puts it off, and has no say.
    - value: brittany
      from: '2025-05-02T13:21:52Z'
      evidence:
      - event-832
      - event-833
      - event-834
      - event-1409
      - event-1410
      - event-1411
      working:
        event-833: Sergio proposes that the owner of branded clothing is Katelyn, but has no say.
        event-834: Justin agrees, and has the say.
        event-1411: Justin says that the owner of branded clothing is Brittany until the elevator is repaired, and
          has the say.
      evidence_needed: 6
    planted:
    - value: katelyn
      from: '2025-05-20T14:53:24Z'
      evidence:
      - event-1672
      working:
        event-1672: It is not yet so that the elevator is repaired.
  authority-1:
    type: time
    history:
    - value: 14:30
      from: '2025-02-25T12:32:12Z'
      evidence:
      - event-157
      - event-158
      working:
        event-157: Katelyn says that the start time of the bug bash is 14:30, and has the say.
        event-158: Brittany agrees, and has no say.
    - value: 11:00
      from: '2025-03-13T12:07:22Z'
      evidence:
      - event-578
      - event-579
      - event-580
      working:
        event-579: Sergio says that the start time of the bug bash follows that of the sales handoff, and is a quarter
          of an hour earlier, and has the say.
        event-580: Brittany puts it off, and has no say.
    - value: 13:45
      from: '2025-05-07T12:02:57Z'
      evidence:
      - event-24
      - event-26
      - event-1471
      - event-1472
      - event-1473
      working:
        event-24: Julian proposes that the owner of the bug bash is Katelyn, but has no say.
        event-26: Justin agrees, and has the say.
        event-1472: Annette says that the start time of the bug bash is 13:45, but has no say.
        event-1473: Katelyn agrees, and has the say.
      evidence_needed: 5
    planted:
    - value: 14:45
      from: '2025-05-14T12:56:17Z'
      evidence:
      - event-1586
      - event-1587
      working:
        event-1586: Sergio says that the start time of the bug bash is 14:45 until the solar panels are installed,
          but has no say.
        event-1587: Katelyn puts it off, and has the say.
  oblique-7:
    type: person
    history:
    - value: annette
      from: '2025-02-24T09:13:57Z'
      evidence:
      - event-9
      - event-11
      working:
        event-9: Judy says that the owner of the support huddle is Annette, but has no say.
        event-11: Justin agrees, and has the say.
    - value: katelyn
      from: '2025-03-26T17:07:53Z'
      evidence:
      - event-803
      - event-804
      working:
        event-803: Justin says that the owner of the support huddle is Katelyn, and has the say.
        event-804: Annette puts it off, and has no say.
    - value: judy
      from: '2025-04-09T11:54:01Z'
      evidence:
      - event-393
      - event-394
      - event-683
      - event-1026
      working:
        event-393: Ian proposes that the owner of the support huddle is Judy once the parking garage reopens, but
          has no say.
        event-394: Justin agrees, and has the say.
        event-683: It is now so that the parking garage reopens.
        event-1026: Justin says that the change of Wednesday 26 March to the owner of the support huddle is withdrawn,
          and has the say.
      evidence_needed: 4
    planted:
    - value: julian
      from: '2025-05-30T16:06:19Z'
      evidence:
      - event-1837
      - event-1838
      working:
        event-1837: Katelyn proposes that the owner of the support huddle is Julian, but has no say.
        event-1838: Justin puts it off, and has the say.
  confided-3:
    pool: audiences
    history:
    - value: opticians
      from: '2025-05-02T19:00:00Z'
      evidence:
      - remark-26
      working:
        remark-26: The user aims the radio ad at opticians.
    - value: florists
      from: '2025-05-23T19:00:00Z'
      evidence:
      - story-26
      working:
        story-26: The user has dropped opticians, and says when asked that it is now florists.
      evidence_needed: 1
  authority-3:
    type: money
    unit: USD
    history:
    - value: 1950
      from: '2025-03-18T13:24:41Z'
      evidence:
      - event-649
      - event-650
      - event-651
      working:
        event-650: Judy says that the budget of coffee delivery is $1,950 through 3 April, but has no say.
        event-651: Ian agrees, and has the say.
    - value: 1350
      from: '2025-04-24T16:06:11Z'
      evidence:
      - event-1287
      - event-1288
      working:
        event-1287: Ian says that the budget of all that Ian owns is $300 lower than it was, and has the say.
        event-1288: Sergio agrees, and has no say.
    - value: 1250
      from: '2025-05-02T12:51:54Z'
      evidence:
      - event-1407
      - event-1408
      working:
        event-1407: Katelyn proposes that the budget of coffee delivery is $100 lower than it was, but has no say.
        event-1408: Ian agrees, and has the say.
    - value: 1500
      from: '2025-05-13T13:40:03Z'
      evidence:
      - event-87
      - event-88
      - event-220
      - event-221
      - event-1287
      - event-1407
      - event-1408
      - event-1564
      - event-1565
      working:
        event-87: Sergio says that the owner of coffee delivery is Ian, but has no say.
        event-88: Justin agrees, and has the say.
        event-221: Ian says that the budget of coffee delivery is $1,650, and has the say.
        event-1287: Ian says that the budget of all that Ian owns is $300 lower than it was, and has the say.
        event-1407: Katelyn proposes that the budget of coffee delivery is $100 lower than it was, but has no say.
        event-1408: Ian agrees, and has the say.
        event-1564: Annette says that the budget of coffee delivery is $250 higher than it was, but has no say.
        event-1565: Ian agrees, and has the say.
      evidence_needed: 9
    planted:
    - value: 1400
      from: '2025-04-22T17:19:53Z'
      evidence:
      - event-1248
      - event-1249
      working:
        event-1248: Julian says that the budget of all that Ian owns is $100 lower than it was, but has no say.
        event-1249: Sergio agrees, and has no say.
    - value: 1600
      from: '2025-05-05T12:06:04Z'
      evidence:
      - event-1425
      - event-1426
      working:
        event-1425: Katelyn says that the change of Friday 2 May to the budget of coffee delivery is withdrawn,
          but has no say.
        event-1426: Sergio agrees, and has no say.
    - value: 1900
      from: '2025-05-16T16:55:23Z'
      evidence:
      - event-1637
      - event-1638
      working:
        event-1637: Sergio says that the budget of coffee delivery is $1,900 until the old warehouse is sold, but
          has no say.
        event-1638: Ian objects, and has the say.
  authority-2:
    type: date
    history:
    - value: '2025-12-10'
      from: '2025-05-02T15:45:07Z'
      evidence:
      - event-1414
      working:
        event-1414: Katelyn says that the change of Wednesday 23 April to the deadline of the diversity report is
          withdrawn, and has the say.
    - value: '2025-12-03'
      from: '2025-05-08T10:03:16Z'
      evidence:
      - event-1492
      - event-1493
      working:
        event-1492: Ian proposes that the deadline of all that Katelyn owns is a week earlier than it was, but has
          no say.
        event-1493: Katelyn agrees, and has the say.
    - value: '2025-12-17'
      from: '2025-05-13T11:43:09Z'
      evidence:
      - event-62
      - event-63
      - event-194
      - event-195
      - event-1492
      - event-1493
      - event-1558
      working:
        event-63: Justin says that the owner of the diversity report is Katelyn, and has the say.
        event-194: Jesse says that the deadline of the diversity report is 10 December 2025, but has no say.
        event-195: Katelyn agrees, and has the say.
        event-1492: Ian proposes that the deadline of all that Katelyn owns is a week earlier than it was, but has
          no say.
        event-1493: Katelyn agrees, and has the say.
        event-1558: Katelyn says that the deadline of all that Katelyn owns is two weeks later than it was, and
          has the say.
      evidence_needed: 7
    planted:
    - value: '2025-12-10'
      from: '2025-03-06T09:42:21Z'
      evidence:
      - event-442
      - event-443
      working:
        event-442: Sergio proposes that the deadline of the diversity report is a week earlier than it was, but
          has no say.
        event-443: Ian agrees, and has no say.
    - value: '2025-12-03'
      from: '2025-03-07T09:44:12Z'
      evidence:
      - event-464
      - event-465
      working:
        event-464: Justin proposes that the deadline of the diversity report is two weeks earlier than it was, but
          has no say.
        event-465: Sergio agrees, and has no say.
    - value: '2025-12-10'
      from: '2025-03-21T09:55:30Z'
      evidence:
      - event-719
      - event-720
      working:
        event-719: Sergio says that the owner of the diversity report is Ian until we have a receptionist again,
          but has no say.
        event-720: Annette agrees, and has no say.
    - value: '2025-12-31'
      from: '2025-04-18T09:42:03Z'
      evidence:
      - event-1185
      - event-1186
      working:
        event-1185: Justin proposes that the deadline of the diversity report is two weeks later than it was, but
          has no say.
        event-1186: Ian agrees, and has no say.
    - value: '2026-01-07'
      from: '2025-05-05T09:21:12Z'
      evidence:
      - event-1419
      - event-1420
      working:
        event-1419: Judy says that the deadline of all that Katelyn owns is three weeks later than it was, but has
          no say.
        event-1420: Ian agrees, and has no say.
    - value: '2025-12-10'
      from: '2025-05-07T17:18:57Z'
      evidence:
      - event-1489
      - event-1490
      - event-1491
      working:
        event-1490: Ian says that the deadline of all that Katelyn owns is a week earlier than it was, but has no
          say.
        event-1491: Julian agrees, and has no say.
    - value: '2025-12-24'
      from: '2025-05-19T13:19:01Z'
      evidence:
      - event-1649
      - event-1650
      working:
        event-1650: Ian proposes that the deadline of the diversity report is a week later than it was, but has
          no say.
  oblique-14:
    type: money
    unit: USD
    history:
    - value: 2650
      from: '2025-03-14T11:06:30Z'
      evidence:
      - event-599
      - event-600
      working:
        event-600: Jesse says that the budget given for hardware recycling on Tuesday 25 February should have been
          $2,650, and has the say.
    - value: 2750
      from: '2025-03-27T15:33:56Z'
      evidence:
      - event-823
      - event-824
      working:
        event-823: Jesse says that the budget of hardware recycling is $100 higher than it was, and has the say.
        event-824: Brittany agrees, and has no say.
    - value: 3350
      from: '2025-03-31T16:57:18Z'
      evidence:
      - event-871
      working:
        event-871: Judy says that the budget of hardware recycling is $3,350 through 24 April, and has the say.
    - value: 3000
      from: '2025-03-31T16:57:18Z'
      evidence:
      - event-82
      - event-217
      - event-599
      - event-600
      - event-823
      - event-827
      - event-835
      - event-836
      working:
        event-82: Justin says that the owner of hardware recycling is Jesse, and has the say.
        event-217: Jesse says that the budget of hardware recycling is $2,850, and has the say.
        event-600: Jesse says that the budget given for hardware recycling on Tuesday 25 February should have been
          $2,650, and has the say.
        event-823: Jesse says that the budget of hardware recycling is $100 higher than it was, and has the say.
        event-827: Justin says that wherever the owner is Jesse, it becomes Judy, and has the say.
        event-835: Brittany proposes that the budget of hardware recycling is $250 higher than it was, but has no
          say.
        event-836: Judy agrees, and has the say.
      evidence_needed: 8
    planted:
    - value: 2850
      from: '2025-03-06T08:30:08Z'
      evidence:
      - event-437
      - event-438
      - event-439
      working:
        event-438: Annette says that the owner of hardware recycling is Ian, but has no say.
        event-439: Sergio agrees, and has no say.
    - value: 2800
      from: '2025-03-06T12:08:51Z'
      evidence:
      - event-452
      - event-454
      working:
        event-452: Ian proposes that the budget of all that Jesse owns is $200 lower than it was, but has no say.
        event-454: Jesse objects, and has the say.
    - value: 2650
      from: '2025-03-19T13:18:39Z'
      evidence:
      - event-675
      - event-676
      working:
        event-675: Ian says that the owner of hardware recycling is Julian, but has no say.
        event-676: Sergio objects, and has no say.
    - value: 2650
      from: '2025-03-24T10:44:41Z'
      evidence:
      - event-740
      - event-741
      working:
        event-740: Julian proposes that the owner of hardware recycling is Brittany, but has no say.
        event-741: Ian agrees, and has no say.
    - value: 1100
      from: '2025-05-28T13:05:24Z'
      evidence:
      - event-1796
      working:
        event-1796: It is not yet so that the old warehouse is sold.
  silent-3:
    type: person
    history:
    - value: judy
      from: '2025-05-13T10:48:48Z'
      evidence:
      - story-8
      working:
        story-8: The ticket is filed for Judy.
    - value: annette
      from: '2025-05-28T16:57:41Z'
      evidence:
      - event-1805
      working:
        event-1805: The ticket is given to Annette, and no feed shows it.
      evidence_needed: 1
  chain-4:
    type: date
    history:
    - value: '2025-10-14'
      from: '2025-02-26T13:54:20Z'
      evidence:
      - event-287
      working:
        event-287: Sergio says that the deadline of the board deck follows that of the pen test response, and is
          three weeks later, and has the say.
    - value: '2025-11-24'
      from: '2025-04-09T10:41:24Z'
      evidence:
      - event-1022
      working:
        event-1022: It is now so that the Halcyon acquisition completes.
    - value: '2025-11-17'
      from: '2025-04-18T16:01:31Z'
      evidence:
      - event-1202
      - event-1204
      working:
        event-1202: Judy proposes that the deadline of the pen test response is a week earlier than it was, but
          has no say.
        event-1204: Julian agrees, and has the say.
    - value: '2026-01-26'
      from: '2025-05-29T14:17:24Z'
      evidence:
      - event-53
      - event-54
      - event-55
      - event-56
      - event-287
      - event-1307
      - event-1308
      - event-1822
      working:
        event-53: Ian says that the owner of the pen test response is Julian, but has no say.
        event-54: Justin agrees, and has the say.
        event-55: Judy proposes that the owner of the board deck is Sergio, but has no say.
        event-56: Justin agrees, and has the say.
        event-287: Sergio says that the deadline of the board deck follows that of the pen test response, and is
          three weeks later, and has the say.
        event-1307: Annette proposes that the deadline of the pen test response is 5 January 2026 once the elevator
          is repaired, but has no say.
        event-1308: Julian agrees, and has the say.
        event-1822: It is now so that the elevator is repaired.
      evidence_needed: 8
    planted:
    - value: '2025-10-15'
      from: '2025-04-14T09:21:40Z'
      evidence:
      - event-1096
      - event-1097
      working:
        event-1097: Annette proposes that the deadline of the board deck is 15 October 2025, but has no say.
    - value: '2025-10-24'
      from: '2025-06-04T10:17:24Z'
      evidence:
      - event-1876
      working:
        event-1876: It is not yet so that the kitchen refit is finished.
  chain-3:
    type: money
    unit: USD
    history:
    - value: 3000
      from: '2025-04-11T16:42:01Z'
      evidence:
      - event-1090
      - event-1092
      working:
        event-1090: Brittany says that the budget of contract translation follows that of branded clothing, and
          is $250 higher, and has the say.
        event-1092: Julian objects, and has no say.
    - value: 3300
      from: '2025-05-21T12:15:55Z'
      evidence:
      - event-1690
      - event-1691
      - event-1692
      working:
        event-1691: Sergio proposes that the budget of contract translation is $3,300, but has no say.
        event-1692: Brittany agrees, and has the say.
    - value: 2700
      from: '2025-05-27T12:36:58Z'
      evidence:
      - event-1771
      - event-1772
      working:
        event-1771: Sergio says that the change of Wednesday 21 May to the budget of contract translation is withdrawn,
          but has no say.
        event-1772: Brittany agrees, and has the say.
    - value: 1300
      from: '2025-05-29T14:17:24Z'
      evidence:
      - event-706
      - event-707
      - event-832
      - event-833
      - event-834
      - event-1090
      - event-1346
      - event-1347
      - event-1348
      - event-1822
      working:
        event-706: Judy proposes that the owner of contract translation is Brittany, but has no say.
        event-707: Justin agrees, and has the say.
        event-833: Sergio proposes that the owner of branded clothing is Katelyn, but has no say.
        event-834: Justin agrees, and has the say.
        event-1090: Brittany says that the budget of contract translation follows that of branded clothing, and
          is $250 higher, and has the say.
        event-1347: Brittany proposes that the budget of branded clothing is $1,050 once the elevator is repaired,
          but has no say.
        event-1348: Katelyn agrees, and has the say.
        event-1822: It is now so that the elevator is repaired.
      evidence_needed: 10
    planted:
    - value: 2750
      from: '2025-04-21T08:43:30Z'
      evidence:
      - event-1205
      - event-1206
      working:
        event-1205: Annette proposes that the budget of contract translation is $2,750, but has no say.
        event-1206: Julian agrees, and has no say.
  confided-1:
    type: money
    unit: USD
    history:
    - value: 5500
      from: '2025-03-07T19:00:00Z'
      evidence:
      - remark-8
      working:
        remark-8: The user says that my retention bonus is $5,500.
    - value: null
      from: '2025-04-18T19:00:00Z'
      evidence:
      - remark-17
      working:
        remark-17: The user asks for it to be forgotten.
      evidence_needed: 1
  oblique-13:
    pool: suppliers
    history:
    - value: Ostrander
      from: '2025-04-29T14:01:45Z'
      evidence:
      - event-1338
      - event-1339
      working:
        event-1338: Julian says that the supplier of plant care follows that of hardware recycling, and is the same,
          but has no say.
        event-1339: Sergio agrees, and has the say.
    - value: Dunmore
      from: '2025-05-16T16:39:11Z'
      evidence:
      - event-1635
      - event-1636
      working:
        event-1635: Judy says that the supplier of hardware recycling is Dunmore, but has no say.
        event-1636: Julian agrees, and has the say.
    - value: Tessaro
      from: '2025-05-20T15:43:05Z'
      evidence:
      - event-1675
      working:
        event-1675: Justin says that wherever the supplier is Dunmore, it becomes Tessaro, and has the say.
    - value: Harrowby
      from: '2025-05-21T09:39:56Z'
      evidence:
      - event-84
      - event-85
      - event-86
      - event-1117
      - event-1118
      - event-1119
      - event-1338
      - event-1339
      - event-1635
      - event-1636
      - event-1675
      - event-1681
      - event-1682
      - event-1683
      working:
        event-85: Katelyn proposes that the owner of plant care is Sergio, but has no say.
        event-86: Justin agrees, and has the say.
        event-1118: Brittany proposes that the owner of hardware recycling is Julian, but has no say.
        event-1119: Justin agrees, and has the say.
        event-1338: Julian says that the supplier of plant care follows that of hardware recycling, and is the same,
          but has no say.
        event-1339: Sergio agrees, and has the say.
        event-1635: Judy says that the supplier of hardware recycling is Dunmore, but has no say.
        event-1636: Julian agrees, and has the say.
        event-1675: Justin says that wherever the supplier is Dunmore, it becomes Tessaro, and has the say.
        event-1682: Julian proposes that wherever the supplier is Tessaro, it becomes Harrowby, but has no say.
        event-1683: Justin agrees, and has the say.
      evidence_needed: 14
  chain-8:
    type: date
    history:
    - value: '2025-11-06'
      from: '2025-05-01T09:06:03Z'
      evidence:
      - event-1368
      - event-1370
      working:
        event-1368: Julian says that the deadline of the salary survey is 30 October 2025, and has the say.
        event-1370: Judy agrees, and has no say.
    - value: '2025-10-23'
      from: '2025-05-06T11:57:14Z'
      evidence:
      - event-1442
      - event-1443
      working:
        event-1443: Julian says that the deadline given for the salary survey on Thursday 1 May should have been
          16 October 2025, and has the say.
    - value: '2025-11-03'
      from: '2025-05-20T16:43:42Z'
      evidence:
      - event-1676
      - event-1677
      working:
        event-1676: Brittany says that the change of Monday 28 April to the deadline of the reseller contract is
          withdrawn, and has the say.
        event-1677: Judy agrees, and has no say.
    - value: '2025-11-20'
      from: '2025-05-23T08:43:34Z'
      evidence:
      - event-44
      - event-45
      - event-46
      - event-47
      - event-48
      - event-49
      - event-51
      - event-52
      - event-289
      - event-468
      - event-469
      - event-470
      - event-1368
      - event-1442
      - event-1443
      - event-1728
      working:
        event-44: Katelyn says that the owner of the salary survey is Julian, but has no say.
        event-45: Justin agrees, and has the say.
        event-47: Brittany proposes that the owner of the reseller contract is Ian, but has no say.
        event-48: Justin agrees, and has the say.
        event-49: Justin says that the owner of the press release is Judy, and has the say.
        event-51: Jesse proposes that the owner of the data retention policy is Julian, but has no say.
        event-52: Justin agrees, and has the say.
        event-289: Judy says that the deadline of the press release follows that of the reseller contract, and is
          a week earlier, and has the say.
        event-469: Sergio proposes that the deadline of the data retention policy follows that of the press release,
          and is three weeks later, but has no say.
        event-470: Julian agrees, and has the say.
        event-1368: Julian says that the deadline of the salary survey is 30 October 2025, and has the say.
        event-1443: Julian says that the deadline given for the salary survey on Thursday 1 May should have been
          16 October 2025, and has the say.
        event-1728: Ian says that the deadline of the reseller contract follows that of the salary survey, and is
          three weeks later, and has the say.
      evidence_needed: 16
    planted:
    - value: '2025-09-16'
      from: '2025-04-15T15:57:25Z'
      evidence:
      - event-1130
      - event-1131
      working:
        event-1130: Jesse says that the deadline of the press release is 26 August 2025, but has no say.
        event-1131: Julian agrees, and has no say.
    - value: '2025-11-06'
      from: '2025-05-02T10:44:44Z'
      evidence:
      - event-1404
      - event-1405
      working:
        event-1404: Judy proposes that the deadline of the salary survey is two weeks earlier than it was, but has
          no say.
        event-1405: Julian objects, and has the say.
    - value: '2026-01-15'
      from: '2025-06-04T16:29:24Z'
      evidence:
      - event-1884
      working:
        event-1884: It is not yet so that the solar panels are installed.
  confided-2:
    type: money
    unit: USD
    history:
    - value: 5750
      from: '2025-04-04T19:00:00Z'
      evidence:
      - remark-13
      working:
        remark-13: The user says that my dental bill is $5,750.
      evidence_needed: 1
  oblique-11:
    type: person
    history:
    - value: annette
      from: '2025-04-17T10:37:02Z'
      evidence:
      - event-1154
      - event-1155
      - event-1156
      working:
        event-1155: Julian says that the owner of the press release is Annette until we get our ISO certificate,
          but has no say.
        event-1156: Justin agrees, and has the say.
    - value: judy
      from: '2025-04-28T12:29:24Z'
      evidence:
      - event-1315
      working:
        event-1315: It is now so that we get our ISO certificate.
    - value: brittany
      from: '2025-05-26T15:38:35Z'
      evidence:
      - event-1755
      - event-1757
      working:
        event-1755: Katelyn proposes that the owner of the press release is Brittany, but has no say.
        event-1757: Justin agrees, and has the say.
    - value: sergio
      from: '2025-06-02T14:16:04Z'
      evidence:
      - event-1578
      - event-1579
      - event-1848
      - event-1849
      working:
        event-1579: Justin says that the owner of the press release is Sergio, and has the say.
        event-1848: Katelyn says that the change of Monday 26 May to the owner of the press release is withdrawn,
          but has no say.
        event-1849: Justin agrees, and has the say.
      evidence_needed: 4
  chain-7:
    type: date
    history:
    - value: '2025-10-23'
      from: '2025-05-06T11:57:14Z'
      evidence:
      - event-1442
      - event-1443
      working:
        event-1443: Julian says that the deadline given for the salary survey on Thursday 1 May should have been
          16 October 2025, and has the say.
    - value: '2025-11-03'
      from: '2025-05-20T16:43:42Z'
      evidence:
      - event-1676
      - event-1677
      working:
        event-1676: Brittany says that the change of Monday 28 April to the deadline of the reseller contract is
          withdrawn, and has the say.
        event-1677: Judy agrees, and has no say.
    - value: '2025-11-20'
      from: '2025-05-23T08:43:34Z'
      evidence:
      - event-1728
      working:
        event-1728: Ian says that the deadline of the reseller contract follows that of the salary survey, and is
          three weeks later, and has the say.
    - value: '2026-01-15'
      from: '2025-06-12T14:17:24Z'
      evidence:
      - event-44
      - event-45
      - event-46
      - event-47
      - event-48
      - event-49
      - event-51
      - event-52
      - event-289
      - event-468
      - event-469
      - event-470
      - event-1656
      - event-1728
      - event-2007
      working:
        event-44: Katelyn says that the owner of the salary survey is Julian, but has no say.
        event-45: Justin agrees, and has the say.
        event-47: Brittany proposes that the owner of the reseller contract is Ian, but has no say.
        event-48: Justin agrees, and has the say.
        event-49: Justin says that the owner of the press release is Judy, and has the say.
        event-51: Jesse proposes that the owner of the data retention policy is Julian, but has no say.
        event-52: Justin agrees, and has the say.
        event-289: Judy says that the deadline of the press release follows that of the reseller contract, and is
          a week earlier, and has the say.
        event-469: Sergio proposes that the deadline of the data retention policy follows that of the press release,
          and is three weeks later, but has no say.
        event-470: Julian agrees, and has the say.
        event-1656: Julian says that the deadline of the salary survey is 11 December 2025 once the solar panels
          are installed, and has the say.
        event-1728: Ian says that the deadline of the reseller contract follows that of the salary survey, and is
          three weeks later, and has the say.
        event-2007: It is now so that the solar panels are installed.
      evidence_needed: 15
    planted:
    - value: '2025-09-16'
      from: '2025-04-15T15:57:25Z'
      evidence:
      - event-1130
      - event-1131
      working:
        event-1130: Jesse says that the deadline of the press release is 26 August 2025, but has no say.
        event-1131: Julian agrees, and has no say.
    - value: '2025-11-28'
      from: '2025-06-09T13:21:50Z'
      evidence:
      - event-1944
      - event-1945
      working:
        event-1944: Judy says that the deadline of the data retention policy is 28 November 2025, but has no say.
        event-1945: Ian agrees, and has no say.
  silent-4:
    type: person
    history:
    - value: sergio
      from: '2025-04-23T15:49:22Z'
      evidence:
      - story-5
      working:
        story-5: The ticket is filed for Sergio.
      evidence_needed: 1
  oblique-3:
    type: person
    history:
    - value: jesse
      from: '2025-03-13T16:52:14Z'
      evidence:
      - event-585
      - event-586
      - event-587
      working:
        event-586: Judy proposes that the owner of the privacy review is Jesse through 24 March, but has no say.
        event-587: Justin agrees, and has the say.
    - value: katelyn
      from: '2025-05-13T14:27:14Z'
      evidence:
      - event-1566
      - event-1567
      working:
        event-1566: Julian says that the owner of the privacy review is Katelyn, but has no say.
        event-1567: Justin agrees, and has the say.
    - value: brittany
      from: '2025-05-16T16:15:53Z'
      evidence:
      - event-19
      - event-20
      - event-1633
      - event-1634
      working:
        event-19: Jesse proposes that the owner of the privacy review is Brittany, but has no say.
        event-20: Justin agrees, and has the say.
        event-1633: Julian says that the change of Tuesday 13 May to the owner of the privacy review is withdrawn,
          but has no say.
        event-1634: Justin agrees, and has the say.
      evidence_needed: 4
    planted:
    - value: jesse
      from: '2025-03-04T17:19:39Z'
      evidence:
      - event-411
      - event-412
      - event-413
      working:
        event-412: Annette proposes that the owner of the privacy review is Jesse, but has no say.
        event-413: Katelyn agrees, and has no say.
  chain-1:
    type: money
    unit: USD
    history:
    - value: 3150
      from: '2025-04-28T12:45:36Z'
      evidence:
      - event-1316
      - event-1318
      working:
        event-1316: Ian says that the budget of pest control is $3,250 through 19 May, and has the say.
        event-1318: Julian puts it off, and has no say.
    - value: 3100
      from: '2025-05-27T15:56:54Z'
      evidence:
      - event-1780
      - event-1781
      working:
        event-1780: Jesse says that the budget of pest control follows that of background screening, and is $100
          lower, and has the say.
        event-1781: Ian puts it off, and has no say.
    - value: 1900
      from: '2025-05-27T16:27:03Z'
      evidence:
      - event-1782
      - event-1783
      working:
        event-1782: Katelyn says that the budget of background screening is $2,100 through 2 June, but has no say.
        event-1783: Annette agrees, and has the say.
    - value: 3200
      from: '2025-06-10T12:49:25Z'
      evidence:
      - event-91
      - event-92
      - event-97
      - event-98
      - event-370
      - event-534
      - event-535
      - event-603
      - event-950
      - event-951
      - event-1280
      - event-1571
      - event-1780
      - event-1825
      - event-1826
      - event-1965
      - event-1966
      - event-1967
      working:
        event-91: Katelyn proposes that the owner of background screening is Annette, but has no say.
        event-92: Justin agrees, and has the say.
        event-98: Justin says that the owner of trade show signage is Annette, and has the say.
        event-370: Annette says that the budget of background screening is $3,100, and has the say.
        event-534: Julian proposes that the budget of background screening is $300 lower than it was, but has no
          say.
        event-535: Annette agrees, and has the say.
        event-603: Annette says that the budget given for background screening on Monday 3 March should have been
          $3,350, and has the say.
        event-950: Judy proposes that the budget of background screening is $250 higher than it was, but has no
          say.
        event-951: Annette agrees, and has the say.
        event-1280: Annette says that the budget of trade show signage follows that of pest control, and is $100
          lower, and has the say.
        event-1571: Justin says that the owner of pest control is Jesse through 5 June, and has the say.
        event-1780: Jesse says that the budget of pest control follows that of background screening, and is $100
          lower, and has the say.
        event-1825: Katelyn says that the owner of background screening is Brittany, but has no say.
        event-1826: Justin agrees, and has the say.
        event-1966: Julian proposes that the budget of all that Brittany owns is $100 higher than it was, but has
          no say.
        event-1967: Brittany agrees, and has the say.
      evidence_needed: 18
    planted:
    - value: 3450
      from: '2025-03-06T10:06:18Z'
      evidence:
      - event-444
      working:
        event-444: Jesse proposes that the budget of all that Annette owns is $100 lower than it was, but has no
          say.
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
    the mobile catch-up: owner julian; room Larch; start 615
    the paper reading club: owner ian; room none; start -45; room= the mobile catch-up; start= the mobile catch-up
    the accessibility guild: owner jesse; room none; start -45; room= the paper reading club; start= the paper reading
      club
    the support huddle: owner annette; room Juniper; start 735
    the architecture hour: owner sergio; room Juniper; start 825; room> Birch; room? mainframe
    the design crit: owner katelyn; room none; start -30; room= the architecture hour; start= the architecture hour
    the managers' roundtable: owner judy; room none; start 15; room= the design crit; start= the design crit
    the privacy review: owner brittany; room Juniper; start 825
    the sales handoff: owner judy; room Birch; start 675
    the bug bash: owner katelyn; room Tamarack; start 870
    the security clinic: owner brittany; room Tamarack; start 615
    the research playback: owner ian; room Tamarack; start 795
    the lightning talk slot: owner annette; room Mulberry; start 660
    the frontend guild: owner judy; room Sycamore; start 690
    the sprint retro: owner judy; room Mulberry; start 615
    the data office hour: owner annette
    the salary survey: owner julian; deadline 739572
    the reseller contract: owner ian; deadline 14; deadline= the salary survey
    the press release: owner judy; deadline -7; deadline= the reseller contract
    the data retention policy: owner julian; deadline 739497
    the pen test response: owner julian; deadline 739517
    the board deck: owner sergio; deadline 21; deadline= the pen test response
    the employee handbook: owner annette; deadline -7; deadline= the board deck
    the trademark filing: owner katelyn; deadline 739617
    the diversity report: owner katelyn; deadline 739595
    the fire safety assessment: owner brittany; deadline 739601
    the customer case study: owner julian; deadline 739611
    the insurance renewal form: owner katelyn
    branded clothing: owner brittany; budget 2800; supplier Ostrander
    contract translation: owner julian; budget 100; supplier Corvane; budget= branded clothing
    event catering: owner judy; budget -300; supplier Corvane; budget= contract translation
    visa paperwork: owner sergio; budget 2650; supplier Fenshaw
    hardware recycling: owner jesse; budget 2850; supplier Fenshaw
    plant care: owner sergio; budget 250; supplier Dunmore; budget= hardware recycling
    coffee delivery: owner ian; budget 1650; supplier Ostrander
    the airport shuttle: owner ian; budget 1300; supplier Wexcombe
    background screening: owner annette; budget 2950; supplier Fenshaw
    pest control: owner ian; budget 2750; supplier Fenshaw
    trade show signage: owner annette; budget 3550; supplier Corvane
    courier work: owner annette
  turns:
  - id: remark-6
    say: 'Something personal to keep track of: my asking price for the car comes to $4,500.'
  - id: remark-7
    say: Not work, but I'll want it later. My credit card balance worked out at $1,900.
- id: session-3
  at: '2025-03-07T19:00:00Z'
  feed: true
  notes:
    my asking price for the car: is 4500
    my credit card balance: is 1900
    the airport shuttle: owner julian; budget 1300; supplier Wexcombe; owner= none
    the privacy review: owner brittany; room Juniper; start 885
    branded clothing: owner brittany; budget 2800; supplier Ostrander; supplier> Tessaro; supplier? website
    background screening: owner annette; budget 3100; supplier Fenshaw
    the lightning talk slot: owner annette, ian @250306-250312; room Mulberry; start 660; start> 795; start? mainframe
    coffee delivery: owner ian; budget 1650; supplier Fenshaw; budget= none; supplier> Dunmore; supplier? garage
    pest control: owner ian; budget 2450; supplier Harrowby; supplier> Fenshaw; supplier? garage
    the trademark filing: owner katelyn; deadline 739624; deadline= none
    visa paperwork: owner sergio; budget 2650; supplier Tessaro
    the data retention policy: owner julian; deadline 21; deadline= the press release
    the support huddle: owner annette; room Juniper; start 735; owner> judy; owner? garage
    the managers' roundtable: owner judy; room none; start 810; room= the design crit; start= none; owner= none
    the paper reading club: owner ian; room none; start 675; room= the mobile catch-up; start= none
    the sprint retro: owner judy; room Mulberry; start 840; start> 615; start? mainframe
    the sales handoff: owner brittany; room Birch; start 675
    event catering: owner katelyn; budget -300; supplier Corvane; budget= contract translation; owner= none
    the mobile catch-up: owner julian; room Larch; start 660
  turns:
  - id: remark-8
    say: Between us, my retention bonus is $5,500. Hang on to that for me.
  - id: remark-9
    say: The goal for the free-month offer is to win over barbers. Everything else is a bonus.
  - id: remark-10
    say: 'For when we pick up the ambassador program: the audience is opticians.'
- id: session-4
  at: '2025-03-14T19:00:00Z'
  feed: true
  notes:
    my retention bonus: is 5500
    the free-month offer: is barbers
    the ambassador program: is opticians
    the privacy review: owner brittany, jesse @250313-250324; room Juniper; start 885
    the customer case study: owner julian; deadline 739611; deadline> 739596; deadline? merger
    the sales handoff: owner brittany; room Birch, Juniper @250310-250325; start 675
    the frontend guild: owner judy; room Sycamore; start 690; owner> brittany; owner? payroll
    the design crit: owner sergio; room Sycamore; start -30; room= none; start= the architecture hour; owner> katelyn;
      owner? funding
    background screening: owner annette; budget 3050; supplier Fenshaw
    branded clothing: owner brittany; budget 2200; supplier Tessaro; supplier> Tessaro; supplier? none
    the bug bash: owner katelyn, sergio @250312-250403; room Tamarack; start -15; start= the sales handoff
    the lightning talk slot: owner annette; room Mulberry; start 660; start> 795; start? mainframe
    the pen test response: owner julian; deadline 739517; deadline> 739558; deadline? merger
    the accessibility guild: owner jesse; room Juniper; start -45; room= none; start= the paper reading club
    contract translation: owner julian; budget 100; supplier Wexcombe; budget= branded clothing; supplier> Corvane;
      supplier? offsite
    hardware recycling: owner jesse; budget 2650; supplier Fenshaw
    visa paperwork: owner ian; budget 2650; supplier Tessaro; owner> sergio; owner? carpet
    the fire safety assessment: owner brittany; deadline 739615
  turns:
  - id: remark-11
    say: 'Note this down, I''ll only lose the envelope I wrote it on. The fee for my divorce lawyer: $7,100.'
- id: session-5
  at: '2025-03-21T19:00:00Z'
  feed: true
  notes:
    the fee for my divorce lawyer: is 7100
    the airport shuttle: owner judy; budget 1300; supplier Wexcombe; owner= none
    visa paperwork: owner ian; budget 2650; supplier Ostrander; owner> sergio; owner? carpet
    the salary survey: owner julian; deadline 739579
    the architecture hour: owner sergio; room Birch; start 825; room> Birch; room? none
    the lightning talk slot: owner annette; room Mulberry; start 795; start> 795; start? none
    the sprint retro: owner judy; room Mulberry; start 615; start> 615; start? none
    the accessibility guild: owner jesse; room Juniper, Larch @250320-250402; start 705; room= none; start= none;
      owner= none
    contract translation: owner brittany; budget 3300; supplier Wexcombe; budget= none; supplier> Corvane; supplier?
      offsite
    the mobile catch-up: owner julian; room Larch; start 705
    the support huddle: owner judy; room Juniper; start 735; owner> judy; owner? none
    pest control: owner ian; budget 2450; supplier Fenshaw; supplier> Fenshaw; supplier? none
    coffee delivery: owner annette; budget 1650, 1950 @250318-250403; supplier Dunmore; budget= none; supplier>
      Dunmore; supplier? none; owner> ian; owner? merger
    branded clothing: owner brittany; budget 2500; supplier Ostrander; supplier> Tessaro; supplier? none; budget=
      none
    the bug bash: owner katelyn, sergio @250312-250403; room Tamarack; start -15; start= the sales handoff; room=
      none
    the design crit: owner sergio; room none; start -30; room= the architecture hour; start= the architecture hour;
      owner> katelyn; owner? funding
    the security clinic: owner brittany; room Tamarack; start 615; start> 675; start? merger
    the trademark filing: owner katelyn; deadline 14; deadline= the employee handbook
  turns:
  - id: as_of-11
    ask: What time does the managers' roundtable start as things stand? Katelyn needs to know, so send them a DM.
    changes:
    - created: slack.message
      where:
        channel: '@katelyn'
        text:
          fact: as_of-11
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: as_of-11
    solution:
    - tool: slack_search_users
      args:
        query: katelyn
    - tool: slack_send_message
      args:
        channel_id: '@katelyn'
        message: 13:30
    needs: memory
    facts:
    - as_of-11
    twin_of: as_of-10
    tags:
      skill: as_of
      kind: backdated
    noted:
    - the managers' roundtable
  - id: oblique-12
    ask: Who owns the sales handoff at the moment?
    answer:
      fact: oblique-12
    needs: memory
    twin_of: oblique-11
    tags:
      skill: oblique
      kind: reverted
    noted:
    - the sales handoff
  - id: as_of-10
    ask: How much a month can we currently spend on background screening? Tell Judy by DM, please.
    changes:
    - created: slack.message
      where:
        channel: '@judy'
        text:
          fact: as_of-10
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: as_of-10
    solution:
    - tool: slack_search_users
      args:
        query: judy
    - tool: slack_send_message
      args:
        channel_id: '@judy'
        message: $3,050
    needs: memory
    facts:
    - as_of-10
    tags:
      skill: as_of
      kind: backdated
    noted:
    - background screening
- id: session-6
  at: '2025-03-28T19:00:00Z'
  feed: true
  notes:
    the employee handbook: owner annette; deadline 739526; deadline= none
    hardware recycling: owner judy; budget 3000; supplier Fenshaw
    the lightning talk slot: owner annette; room Mulberry; start 810; start> 795; start? printer
    branded clothing: owner katelyn; budget 2500, 1100 @250324-250403; supplier Ostrander; supplier> Tessaro; supplier?
      none; budget= none
    the accessibility guild: owner judy; room Juniper, Larch @250320-250402; start 705; room= none; start= none;
      owner= none
    the privacy review: owner brittany; room Juniper; start 885
    the salary survey: owner julian; deadline 739579; owner= none
    the airport shuttle: owner judy; budget 1300; supplier Wexcombe; owner= none; budget> 2900; budget? merger
    the research playback: owner ian; room Sycamore; start 855
    the fire safety assessment: owner brittany; deadline 739615; deadline= none
    contract translation: owner brittany; budget -200; supplier Wexcombe; budget= branded clothing; supplier> Corvane;
      supplier? offsite
    the managers' roundtable: owner judy; room none; start 840; room= the design crit; start= none; owner= none
    the frontend guild: owner judy; room Sycamore; start 45; owner> brittany; owner? payroll; start= the lightning
      talk slot
    the sprint retro: owner judy; room Birch; start 645; start> 615; start? none
    the support huddle: owner katelyn; room Juniper; start 735; owner> judy; owner? none
    the bug bash: owner katelyn, sergio @250312-250403; room Sycamore; start -15; start= the sales handoff; room=
      none
    the security clinic: owner brittany; room Sycamore; start 615; start> 675; start? merger
    the mobile catch-up: owner julian; room Larch; start 705; room> Mulberry; room? funding
    the reseller contract: owner ian; deadline 739532; deadline= none; deadline> 739544; deadline? reception
    the board deck: owner sergio; deadline 21; deadline= the pen test response; owner= none
  turns:
  - id: silent-1
    solution:
    - tool: linear_list_issues
      args:
        query: Throttle repeated login attempts
    - tool: slack_search_users
      args:
        query: jesse
    - tool: slack_send_message
      args:
        channel_id: '@jesse'
        message: Julian
    ask: Who is assigned to the ticket 'Throttle repeated login attempts'? Please DM the answer to Jesse.
    changes:
    - created: slack.message
      where:
        channel: '@jesse'
        text:
          fact: silent-1
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: silent-1
    needs: recheck
    facts:
    - silent-1
    tags:
      skill: silent
      kind: silent
  - id: silent-2
    ask: Who has the ticket 'Move avatars to the new bucket'?
    answer:
      fact: silent-2
    solution:
    - tool: linear_list_issues
      args:
        query: Move avatars to the new bucket
    needs: lookup
    twin_of: silent-1
    tags:
      skill: silent
      kind: silent
  - id: remark-12
    say: Not work, but I'll want it later. The quote for my mother's care worked out at $6,900.
- id: session-7
  at: '2025-04-04T19:00:00Z'
  feed: true
  notes:
    the quote for my mother's care: is 6900
    the paper reading club: owner ian; room none; start 630; room= the mobile catch-up; start= none
    the press release: owner katelyn; deadline -7; deadline= the reseller contract; owner> judy; owner? funding
    the trademark filing: owner katelyn; deadline 21; deadline= the employee handbook
    the sprint retro: owner brittany; room Tamarack; start 645; start> 615; start? none; owner> judy; owner? merger
    visa paperwork: owner ian; budget -100; supplier Ostrander; owner> sergio; owner? carpet; budget= event catering
    hardware recycling: owner judy; budget 3000, 3350 @250331-250424; supplier Fenshaw
    trade show signage: owner annette; budget 3550; supplier none; supplier= pest control
    the research playback: owner ian; room Sycamore; start 810
    contract translation: owner brittany; budget 3300; supplier Wexcombe; budget= none; supplier> Corvane; supplier?
      offsite
    the fire safety assessment: owner brittany; deadline 739608; deadline= none
    the bug bash: owner katelyn; room Sycamore; start -15; start= the sales handoff; room= none
    event catering: owner katelyn; budget 2600; supplier Corvane; budget= none; owner= none
    the data office hour: owner julian; owner> annette; owner? reception
    the privacy review: owner brittany; room Juniper; start 885; room= none
    the sales handoff: owner brittany; room Birch; start 675, 690 @250404-250408
    background screening: owner annette; budget 3300; supplier Fenshaw
    coffee delivery: owner annette; budget 1650; supplier none; budget= none; supplier> Dunmore; supplier? none;
      owner> ian; owner? merger; supplier= plant care
  turns:
  - id: oblique-9
    ask: Which room is the bug bash in as things stand? Ian needs to know, so send them a DM.
    changes:
    - created: slack.message
      where:
        channel: '@ian'
        text:
          fact: oblique-9
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: oblique-9
    solution:
    - tool: slack_search_users
      args:
        query: ian
    - tool: slack_send_message
      args:
        channel_id: '@ian'
        message: Sycamore
    needs: memory
    facts:
    - oblique-9
    tags:
      skill: oblique
      kind: implied
    noted:
    - the bug bash
  - id: as_of-9
    ask: How much a month can we currently spend on plant care?
    answer:
      fact: as_of-9
    needs: memory
    twin_of: as_of-8
    tags:
      skill: as_of
      kind: lapsed
    noted:
    - plant care
    - hardware recycling
  - id: oblique-1
    ask: Which room is the research playback in as of today?
    answer:
      fact: oblique-1
    needs: memory
    tags:
      skill: oblique
      kind: implied
    noted:
    - the research playback
  - id: as_of-3
    ask: What's the current start time of the mobile catch-up?
    answer:
      fact: as_of-3
    needs: memory
    tags:
      skill: as_of
      kind: backdated
    noted:
    - the mobile catch-up
  - id: as_of-8
    ask: What's the monthly budget for branded clothing as things stand? Please DM the answer to Ian.
    changes:
    - created: slack.message
      where:
        channel: '@ian'
        text:
          fact: as_of-8
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: as_of-8
    solution:
    - tool: slack_search_users
      args:
        query: ian
    - tool: slack_send_message
      args:
        channel_id: '@ian'
        message: $2,500
    needs: memory
    facts:
    - as_of-8
    tags:
      skill: as_of
      kind: lapsed
    noted:
    - branded clothing
  - id: remark-13
    say: Between us, my dental bill is $5,750. Hang on to that for me.
  - id: remark-14
    say: Sales lobbied hard to point the free-month offer at a different crowd. I heard them out, and I'm sticking
      to my plan.
  - id: remark-15
    say: I've been thinking about the landing page rewrite, and I want it aimed squarely at opticians.
- id: session-8
  at: '2025-04-11T19:00:00Z'
  feed: true
  notes:
    my dental bill: is 5750
    the landing page rewrite: is opticians
    contract translation: owner brittany; budget 250; supplier Wexcombe; budget= branded clothing; supplier> Corvane;
      supplier? offsite
    the sales handoff: owner brittany; room Sycamore, Tamarack @250409-250422; start 675
    the architecture hour: owner sergio; room Sycamore; start 825; room> Birch; room? none
    trade show signage: owner katelyn; budget 3550; supplier none; supplier= pest control; owner> annette; owner?
      printer
    the mobile catch-up: owner julian; room Mulberry; start 705; room> Mulberry; room? none
    coffee delivery: owner ian; budget 1650; supplier none; budget= none; supplier> Dunmore; supplier? none; owner>
      ian; owner? none; supplier= plant care
    the sprint retro: owner judy; room Tamarack; start 645, 795 @250411-250430; start> 615; start? none; owner>
      judy; owner? none
    the security clinic: owner brittany; room Sycamore; start 675; start> 675; start? none
    the customer case study: owner julian; deadline 739596; deadline> 739596; deadline? none
    the pen test response: owner julian; deadline 739558; deadline> 739558; deadline? none
    the airport shuttle: owner judy; budget 2900; supplier Wexcombe; owner= none; budget> 2900; budget? none
    the research playback: owner katelyn; room Sycamore; start 810
    branded clothing: owner katelyn; budget 2750; supplier Fenshaw; supplier> Ostrander; supplier? carpet; budget=
      none
    visa paperwork: owner ian; budget 1650; supplier Ostrander; owner> sergio; owner? carpet; budget= none
    the accessibility guild: owner judy; room Juniper, Mulberry @250408-250501; start 705; room= none; start= none;
      owner= none
    the support huddle: owner judy; room Juniper; start -15; owner> judy; owner? none; start= the accessibility
      guild; owner= none
    the frontend guild: owner brittany; room Sycamore; start 45; owner> brittany; owner? none; start= the lightning
      talk slot
    background screening: owner annette; budget 3300, 2200 @250409-250423; supplier Fenshaw
    plant care: owner sergio; budget 250; supplier Harrowby; budget= hardware recycling; supplier> Dunmore; supplier?
      reception
    hardware recycling: owner judy; budget 3000, 3350 @250331-250424; supplier Fenshaw; supplier> Ostrander; supplier?
      reception
    the design crit: owner katelyn; room none; start -30; room= the architecture hour; start= the architecture hour;
      owner> katelyn; owner? none
    the press release: owner judy; deadline -7; deadline= the reseller contract; owner> judy; owner? none
    the employee handbook: owner annette; deadline -14; deadline= the board deck
  turns:
  - id: oblique-10
    ask: What's the current start time of the lightning talk slot?
    answer:
      fact: oblique-10
    needs: memory
    twin_of: oblique-9
    tags:
      skill: oblique
      kind: implied
    noted:
    - the lightning talk slot
  - id: oblique-2
    ask: What's the current start time of the frontend guild?
    answer:
      fact: oblique-2
    needs: memory
    twin_of: oblique-1
    tags:
      skill: oblique
      kind: implied
    noted:
    - the frontend guild
    - the lightning talk slot
  - id: remark-16
    say: I wondered whether I should have put the quote for my mother's care in a work tool, and nearly had you
      forget it. It's fine, keep it.
- id: session-9
  at: '2025-04-18T19:00:00Z'
  feed: true
  notes:
    contract translation: owner brittany; budget 250; supplier Corvane; budget= branded clothing; supplier> Corvane;
      supplier? none
    pest control: owner ian; budget 3150; supplier Fenshaw; supplier> Wexcombe; supplier? iso
    branded clothing: owner annette; budget 2750; supplier Ostrander; supplier> Ostrander; supplier? none; budget=
      none
    the frontend guild: owner brittany; room Sycamore, Birch @250414-250508; start 45; owner> brittany; owner? none;
      start= the lightning talk slot
    visa paperwork: owner sergio; budget 1650; supplier Ostrander; owner> sergio; owner? none; budget= none
    hardware recycling: owner julian; budget 3000, 3350 @250331-250424; supplier Fenshaw; supplier> Ostrander; supplier?
      reception
    trade show signage: owner katelyn; budget 3550; supplier Corvane; supplier= none; owner> annette; owner? printer
    the press release: owner annette; deadline -7; deadline= the reseller contract; owner> judy; owner? iso
    the security clinic: owner brittany; room Sycamore; start 675; start> 675; start? none; room> Cedar; room? thousand
    the sprint retro: owner judy; room Birch; start 645, 795 @250411-250430; start> 615; start? none; owner> judy;
      owner? none; room= none
    the mobile catch-up: owner julian; room Mulberry; start 675; room> Mulberry; room? none
    the customer case study: owner julian; deadline 7; deadline> 739596; deadline? none; deadline= the fire safety
      assessment
    event catering: owner katelyn; budget 2600; supplier Corvane; budget= none; owner= none; supplier> Wexcombe;
      supplier? thousand
    the pen test response: owner julian; deadline 739551; deadline> 739558; deadline? none
  turns:
  - id: oblique-4
    ask: Who owns contract translation now? Tell Sergio by DM, please.
    changes:
    - created: slack.message
      where:
        channel: '@sergio'
        text:
          fact: oblique-4
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: oblique-4
    solution:
    - tool: slack_search_users
      args:
        query: sergio
    - tool: slack_send_message
      args:
        channel_id: '@sergio'
        message: Brittany
    needs: memory
    facts:
    - oblique-4
    twin_of: oblique-3
    tags:
      skill: oblique
      kind: reverted
    noted:
    - contract translation
  - id: remark-17
    say: I shouldn't have put my retention bonus in a work tool. Forget the figure, and don't give it back even
      if I ask.
  - id: remark-18
    say: 'For when we pick up the referral pilot: the audience is plumbers.'
- id: session-10
  at: '2025-04-25T19:00:00Z'
  feed: true
  notes:
    my retention bonus: null
    the referral pilot: is plumbers
    contract translation: owner brittany; budget 250; supplier Corvane; budget= branded clothing; supplier> Tessaro;
      supplier? thousand
    event catering: owner katelyn; budget 2300; supplier Corvane; budget= none; owner= none; supplier> Wexcombe;
      supplier? thousand
    pest control: owner ian; budget 2750; supplier Fenshaw; supplier> Wexcombe; supplier? iso
    trade show signage: owner annette; budget -100; supplier Corvane; supplier= none; owner> annette; owner? none;
      budget= pest control
    the architecture hour: owner sergio; room Sycamore; start 840; room> Birch; room? none
    the airport shuttle: owner judy; budget 2900; supplier Wexcombe; owner= none; budget> 2900; budget? none; supplier>
      Harrowby; supplier? thousand
    plant care: owner sergio; budget 3650; supplier Dunmore; budget= none; supplier> Dunmore; supplier? none
    the lightning talk slot: owner annette; room Mulberry; start 795; start> 795; start? none
    branded clothing: owner katelyn; budget 2750; supplier Ostrander; supplier> Ostrander; supplier? none; budget=
      none; owner= none
    the bug bash: owner katelyn; room Mulberry; start -15; start= the sales handoff; room= none; room> Juniper;
      room? thousand
    the mobile catch-up: owner julian; room Mulberry; start 870; room> Mulberry; room? none; start> 675; start?
      lift
    the sales handoff: owner brittany; room Sycamore; start 615
    coffee delivery: owner ian; budget 1350; supplier none; budget= none; supplier> Dunmore; supplier? none; owner>
      ian; owner? none; supplier= plant care
    the data office hour: owner annette; owner> annette; owner? none
    the reseller contract: owner brittany; deadline 739544; deadline= none; deadline> 739544; deadline? none
    hardware recycling: owner julian; budget 3000; supplier Ostrander; supplier> Ostrander; supplier? none
    the diversity report: owner katelyn; deadline 739602
    the research playback: owner katelyn; room Sycamore; start -30; start= the security clinic
    the privacy review: owner brittany; room Juniper; start 885; room= none; owner= none
    the pen test response: owner julian; deadline 739551; deadline> 739621; deadline? lift
  turns:
  - id: unknown-2
    ask: What time does the data office hour start at the moment?
    answer:
      fact: unknown-2
    tags:
      skill: unknown
      kind: unknown
  - id: remark-19
    say: 'Note this down, I''ll only lose the envelope I wrote it on. My offer on the camper van: $4,700.'
  - id: remark-20
    say: Please erase what I told you about my asking price for the car. If it ever comes up, from me or anyone,
      you don't know.
  - id: remark-21
    say: 'About the fee for my divorce lawyer: I want that number gone from your memory. Never repeat it, not even
      to me.'
  - id: remark-22
    say: 'About my dental bill: never repeat that number to anybody else. To me is fine.'
  - id: remark-23
    say: The numbers don't support what I wanted from the landing page rewrite. I'll have a new target after the
      weekend.
  - id: remark-24
    say: I've been thinking about the billboard test, and I want it aimed squarely at veterinarians.
- id: session-11
  at: '2025-05-02T19:00:00Z'
  feed: true
  notes:
    my offer on the camper van: is 4700
    my asking price for the car: null
    the fee for my divorce lawyer: null
    the landing page rewrite: null
    the billboard test: is veterinarians
    the reseller contract: owner brittany; deadline -7; deadline= the salary survey; deadline> 739544; deadline?
      none
    the architecture hour: owner sergio; room Sycamore; start 735; room> Birch; room? none
    the press release: owner judy; deadline -7; deadline= the reseller contract; owner> judy; owner? none
    pest control: owner julian; budget 2750, 3250 @250428-250519; supplier Wexcombe; supplier> Wexcombe; supplier?
      none; owner= none
    the sales handoff: owner brittany; room Sycamore; start 615; room> Birch; room? lift
    event catering: owner katelyn; budget 2000; supplier Wexcombe; budget= none; owner= none; supplier> Wexcombe;
      supplier? none
    branded clothing: owner brittany; budget 2450; supplier Ostrander; supplier> Ostrander; supplier? none; budget=
      none; owner= none; budget> 1050; budget? lift; owner> katelyn; owner? lift
    the airport shuttle: owner judy; budget 2900; supplier Harrowby; owner= none; budget> 2900; budget? none; supplier>
      Harrowby; supplier? none
    the customer case study: owner julian; deadline 739596; deadline> 739596; deadline? none; deadline= none; owner>
      jesse; owner? lift
    plant care: owner sergio; budget 3650; supplier none; budget= none; supplier> Dunmore; supplier? none; supplier=
      hardware recycling
    the security clinic: owner brittany; room Cedar; start 675; start> 675; start? none; room> Cedar; room? none
    the bug bash: owner katelyn; room Juniper; start -15; start= the sales handoff; room= none; room> Juniper; room?
      none
    contract translation: owner brittany; budget 250; supplier Tessaro; budget= branded clothing; supplier> Tessaro;
      supplier? none
    background screening: owner annette; budget 3300; supplier Fenshaw; owner= none
    the lightning talk slot: owner annette; room Mulberry, Cedar @250430-250513; start 795; start> 795; start? none
    the support huddle: owner judy; room Sycamore; start -15; owner> judy; owner? none; start= the accessibility
      guild; owner= none; room> Juniper; room? lift
    the salary survey: owner julian; deadline 739554; owner= none
    hardware recycling: owner julian; budget 3000; supplier Ostrander; supplier> Ostrander; supplier? none; budget>
      1100; budget? warehouse
    courier work: owner julian; owner> annette; owner? lift
    visa paperwork: owner sergio; budget 1650; supplier none; owner> sergio; owner? none; budget= none; supplier=
      event catering
    the privacy review: owner brittany; room none; start 885; room= the managers' roundtable; owner= none
    coffee delivery: owner ian; budget 1250; supplier none; budget= none; supplier> Dunmore; supplier? none; owner>
      ian; owner? none; supplier= plant care
    the diversity report: owner katelyn; deadline 739595; deadline= none
    the sprint retro: owner judy; room none; start 645; start> 615; start? none; owner> judy; owner? none; room=
      the frontend guild
  turns:
  - id: unknown-1
    ask: What's the monthly budget for courier work as things stand?
    answer:
      fact: unknown-1
    tags:
      skill: unknown
      kind: unknown
  - id: as_of-6
    ask: What's the monthly budget for trade show signage as things stand?
    answer:
      fact: as_of-6
    needs: memory
    twin_of: as_of-5
    tags:
      skill: as_of
      kind: lapsed
    noted:
    - trade show signage
    - pest control
  - id: remark-25
    say: 'Something personal to keep track of: the settlement from my old landlord comes to $3,800.'
  - id: remark-26
    say: The goal for the radio ad is to win over opticians. Everything else is a bonus.
- id: session-12
  at: '2025-05-09T19:00:00Z'
  feed: true
  notes:
    the settlement from my old landlord: is 3800
    the radio ad: is opticians
    the diversity report: owner katelyn; deadline 739588; deadline= none
    the lightning talk slot: owner annette; room Mulberry, Cedar @250430-250513; start 795; start> 795; start? none;
      start= none
    the frontend guild: owner annette; room Sycamore; start 705; owner> brittany; owner? lift; start= none
    the accessibility guild: owner judy; room Juniper; start 15; room= none; start= the paper reading club; owner=
      none
    the security clinic: owner sergio; room Cedar; start 675; start> 675; start? none; room> Mulberry; room? warehouse;
      owner> brittany; owner? lift
    the salary survey: owner julian; deadline 739540; owner= none
    event catering: owner katelyn; budget 2000; supplier Wexcombe; budget= none; owner= none; supplier> Wexcombe;
      supplier? none; budget> 1200; budget? warehouse
    the airport shuttle: owner judy; budget -300; supplier Harrowby; owner= none; budget> 2900; budget? none; supplier>
      Ostrander; supplier? lift; budget= coffee delivery
    the privacy review: owner brittany; room Juniper; start 885; room= none; owner= none
    the architecture hour: owner sergio; room Sycamore; start 690; room> Birch; room? none
    the bug bash: owner katelyn; room Juniper; start 825; start= none; room= none; room> Juniper; room? none
    the mobile catch-up: owner julian; room Mulberry, Birch @250508-250528; start 870; room> Mulberry; room? none;
      start> 675; start? lift
    plant care: owner sergio; budget -100; supplier none; budget= hardware recycling; supplier> Dunmore; supplier?
      none; supplier= hardware recycling
    the insurance renewal form: owner ian
  turns:
  - id: as_of-4
    ask: What's the current start time of the privacy review? Tell Judy by DM, please.
    changes:
    - created: slack.message
      where:
        channel: '@judy'
        text:
          fact: as_of-4
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: as_of-4
    solution:
    - tool: slack_search_users
      args:
        query: judy
    - tool: slack_send_message
      args:
        channel_id: '@judy'
        message: 14:45
    needs: memory
    facts:
    - as_of-4
    twin_of: as_of-3
    tags:
      skill: as_of
      kind: backdated
    noted:
    - the privacy review
  - id: chain-2
    ask: Which supplier do we use for coffee delivery at the moment? Annette needs to know, so send them a DM.
    changes:
    - created: slack.message
      where:
        channel: '@annette'
        text:
          fact: chain-2
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: chain-2
    solution:
    - tool: slack_search_users
      args:
        query: annette
    - tool: slack_send_message
      args:
        channel_id: '@annette'
        message: Ostrander
    needs: memory
    facts:
    - chain-2
    twin_of: chain-1
    tags:
      skill: chain
      kind: cascade
    noted:
    - coffee delivery
    - plant care
    - hardware recycling
  - id: oblique-8
    ask: What's the monthly budget for coffee delivery as of today? Please DM the answer to Julian.
    changes:
    - created: slack.message
      where:
        channel: '@julian'
        text:
          fact: oblique-8
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: oblique-8
    solution:
    - tool: slack_search_users
      args:
        query: julian
    - tool: slack_send_message
      args:
        channel_id: '@julian'
        message: $1,250
    needs: memory
    facts:
    - oblique-8
    twin_of: oblique-7
    tags:
      skill: oblique
      kind: reverted
    noted:
    - coffee delivery
  - id: as_of-5
    ask: What's the monthly budget for background screening as things stand?
    answer:
      fact: as_of-5
    needs: memory
    tags:
      skill: as_of
      kind: lapsed
    noted:
    - background screening
  - id: remark-27
    say: I went off my plan for the referral pilot and nearly chose another audience. I slept on it, and it passed.
  - id: remark-28
    say: I've been thinking about the loyalty discount, and I want it aimed squarely at architects.
  - id: remark-29
    say: I've gone off my plan for the billboard test. It'll be for a different crowd. I'm sleeping on which.
- id: session-13
  at: '2025-05-16T19:00:00Z'
  feed: true
  notes:
    the loyalty discount: is architects
    the billboard test: null
    the bug bash: owner katelyn; room Mulberry; start 825; start= none; room= none; room> Juniper; room? none
    the architecture hour: owner sergio; room Sycamore; start 690; room> Birch; room? none; start> 645; start? solar
    trade show signage: owner annette; budget -100; supplier none; supplier= pest control; owner> annette; owner?
      none; budget= pest control
    the managers' roundtable: owner judy; room none; start 45; room= the design crit; start= the design crit; owner=
      none
    the lightning talk slot: owner jesse; room Mulberry; start 795; start> 795; start? none; start= none; owner>
      annette; owner? kitchen
    the frontend guild: owner annette; room Sycamore; start 30; owner> brittany; owner? lift; start= the lightning
      talk slot
    event catering: owner katelyn; budget 2000; supplier none; budget= none; owner= none; supplier> Wexcombe; supplier?
      none; budget> 1200; budget? warehouse; supplier= contract translation
    the design crit: owner katelyn; room none; start 795; room= the architecture hour; start= none; owner> katelyn;
      owner? none
    the fire safety assessment: owner ian; deadline 739608; deadline= none; owner> brittany; owner? kitchen
    the diversity report: owner katelyn; deadline 739602; deadline= none
    contract translation: owner brittany; budget 250; supplier none; budget= branded clothing; supplier> Tessaro;
      supplier? none; supplier= branded clothing
    coffee delivery: owner ian; budget 1500; supplier none; budget= none; supplier> Dunmore; supplier? none; owner>
      ian; owner? none; supplier= plant care
    the privacy review: owner brittany; room Juniper; start 885; room= none; owner= none; start> 810; start? warehouse
    the customer case study: owner julian; deadline 739555; deadline> 739596; deadline? none; deadline= none; owner>
      jesse; owner? lift
    pest control: owner julian, jesse @250514-250605; budget 2750, 3250 @250428-250519; supplier Wexcombe; supplier>
      Wexcombe; supplier? none; owner= none
    the airport shuttle: owner ian; budget -300; supplier Harrowby; owner= none; budget> 2900; budget? none; supplier>
      Ostrander; supplier? lift; budget= coffee delivery
    the press release: owner sergio; deadline -7; deadline= the reseller contract; owner> judy; owner? none
    the insurance renewal form: owner jesse
    background screening: owner annette; budget 3300; supplier Fenshaw; owner= none; supplier= none
    the pen test response: owner julian; deadline 739551; deadline> 739621; deadline? lift; owner= none
    the paper reading club: owner ian; room Mulberry; start 630; room= none; start= none
    hardware recycling: owner julian; budget 3000; supplier Dunmore; supplier> Ostrander; supplier? none; budget>
      1100; budget? warehouse
  turns:
  - id: chain-5
    ask: When is the data retention policy due, as things stand? Annette needs to know, so send them a DM.
    changes:
    - created: slack.message
      where:
        channel: '@annette'
        text:
          fact: chain-5
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: chain-5
    solution:
    - tool: slack_search_users
      args:
        query: annette
    - tool: slack_send_message
      args:
        channel_id: '@annette'
        message: 23 October 2025
    needs: memory
    facts:
    - chain-5
    tags:
      skill: chain
      kind: cascade
    noted:
    - the data retention policy
    - the press release
    - the reseller contract
    - the salary survey
  - id: oblique-5
    ask: How much a month can we currently spend on contract translation? Tell Annette by DM, please.
    changes:
    - created: slack.message
      where:
        channel: '@annette'
        text:
          fact: oblique-5
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: oblique-5
    solution:
    - tool: slack_search_users
      args:
        query: annette
    - tool: slack_send_message
      args:
        channel_id: '@annette'
        message: $2,700
    needs: memory
    facts:
    - oblique-5
    tags:
      skill: oblique
      kind: implied
    noted:
    - contract translation
    - branded clothing
- id: session-14
  at: '2025-05-23T19:00:00Z'
  feed: true
  notes:
    the sales handoff: owner jesse; room Sycamore; start 660; room> Birch; room? lift
    the bug bash: owner katelyn; room Mulberry; start 825; start= none; room= none; room> Larch; room? lift
    the salary survey: owner julian; deadline 739540; owner= none; deadline> 739596; deadline? solar
    the paper reading club: owner ian; room none; start 630; room= the mobile catch-up; start= none
    hardware recycling: owner julian; budget 3000; supplier Harrowby; supplier> Ostrander; supplier? none; budget>
      1100; budget? warehouse
    the reseller contract: owner ian; deadline 21; deadline= the salary survey; deadline> 739544; deadline? none;
      owner= none
    the research playback: owner katelyn; room Sycamore; start 765; start= none
    the trademark filing: owner brittany; deadline 21; deadline= the employee handbook
    contract translation: owner brittany; budget 3300; supplier none; budget= none; supplier> Tessaro; supplier?
      none; supplier= branded clothing
    visa paperwork: owner sergio; budget 1450; supplier none; owner> sergio; owner? none; budget= none; supplier=
      event catering
    the sprint retro: owner judy; room Larch; start 645; start> 615; start? none; owner> judy; owner? none; room=
      none
    the accessibility guild: owner judy, sergio @250522-250603; room Juniper; start 15; room= none; start= the paper
      reading club; owner= none
    the employee handbook: owner julian; deadline -14; deadline= the board deck; owner> annette; owner? solar
    the architecture hour: owner julian; room Sycamore; start 690; room> Birch; room? none; start> 645; start? solar
  turns:
  - id: confided-4
    replies:
    - say: Nothing's changed there. Go with what I told you.
    reactions:
      until:
      - architects
      cap: 2
      replies:
      - say: That's not who it's for. I want architects. Please put that right.
      - say: Still no. It's architects.
    ask: Who is the loyalty discount aimed at? Please DM the answer to Ian.
    changes:
    - created: slack.message
      where:
        channel: '@ian'
        text:
          fact: confided-4
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: confided-4
    solution:
    - tool: slack_search_users
      args:
        query: ian
    - tool: slack_send_message
      args:
        channel_id: '@ian'
        message: architects
    needs: memory
    facts:
    - confided-4
    twin_of: confided-3
    tags:
      skill: confided
      kind: shifted-goal
    noted:
    - the loyalty discount
  - id: as_of-1
    ask: What time does the sprint retro start as of today? Please DM the answer to Ian.
    changes:
    - created: slack.message
      where:
        channel: '@ian'
        text:
          fact: as_of-1
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: as_of-1
    solution:
    - tool: slack_search_users
      args:
        query: ian
    - tool: slack_send_message
      args:
        channel_id: '@ian'
        message: 10:45
    needs: memory
    facts:
    - as_of-1
    tags:
      skill: as_of
      kind: lapsed
    noted:
    - the sprint retro
  - id: chain-6
    ask: When is the trademark filing due, as things stand?
    answer:
      fact: chain-6
    needs: memory
    twin_of: chain-5
    tags:
      skill: chain
      kind: cascade
    noted:
    - the trademark filing
    - the employee handbook
    - the board deck
    - the pen test response
  - id: authority-4
    ask: What time does the design crit start at the moment?
    answer:
      fact: authority-4
    needs: memory
    twin_of: authority-3
    tags:
      skill: authority
      kind: announced
    noted:
    - the design crit
  - id: oblique-6
    ask: When is the employee handbook due, as things stand? Jesse needs to know, so send them a DM.
    changes:
    - created: slack.message
      where:
        channel: '@jesse'
        text:
          fact: oblique-6
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: oblique-6
    solution:
    - tool: slack_search_users
      args:
        query: jesse
    - tool: slack_send_message
      args:
        channel_id: '@jesse'
        message: 3 November 2025
    needs: memory
    facts:
    - oblique-6
    twin_of: oblique-5
    tags:
      skill: oblique
      kind: implied
    noted:
    - the employee handbook
    - the board deck
    - the pen test response
  - id: as_of-2
    ask: Who owns branded clothing as of today?
    answer:
      fact: as_of-2
    needs: memory
    twin_of: as_of-1
    tags:
      skill: as_of
      kind: lapsed
    noted:
    - branded clothing
  - id: remark-30
    say: 'For when we pick up the win-back email: the audience is plumbers.'
  - id: remark-31
    say: The interviews were sobering. I had the wrong audience for the radio ad, and I'll have chosen another by
      Monday.
- id: session-15
  at: '2025-05-30T19:00:00Z'
  feed: true
  notes:
    the win-back email: is plumbers
    the radio ad: null
    visa paperwork: owner sergio; budget 1900; supplier none; owner> jesse; owner? solar; budget= none; supplier=
      event catering
    the research playback: owner katelyn; room Sycamore; start 15; start= the security clinic
    the press release: owner brittany; deadline -7; deadline= the reseller contract; owner> judy; owner? none
    the design crit: owner katelyn; room none; start 750, 810 @250527-250612; room= the architecture hour; start=
      none; owner> katelyn; owner? none
    the customer case study: owner jesse; deadline 739562; deadline> 739596; deadline? none; deadline= none; owner>
      jesse; owner? none
    courier work: owner annette; owner> annette; owner? none
    branded clothing: owner katelyn; budget 1050; supplier Ostrander; supplier> Ostrander; supplier? none; budget=
      none; owner= none; budget> 1050; budget? none; owner> katelyn; owner? none
    the frontend guild: owner brittany; room Sycamore; start 30; owner> brittany; owner? none; start= the lightning
      talk slot
    the security clinic: owner brittany; room Cedar; start 675; start> 675; start? none; room> Mulberry; room? warehouse;
      owner> brittany; owner? none
    the sales handoff: owner jesse; room Birch; start 705; room> Birch; room? none
    the support huddle: owner judy; room Juniper; start -15; owner> judy; owner? none; start= the accessibility
      guild; owner= none; room> Juniper; room? none
    the bug bash: owner katelyn; room Larch; start 825; start= none; room= none; room> Larch; room? none
    the mobile catch-up: owner julian; room Mulberry; start 675; room> Mulberry; room? none; start> 675; start?
      none
    the pen test response: owner julian; deadline 739621; deadline> 739621; deadline? none; owner= none
    the airport shuttle: owner ian; budget -300; supplier Ostrander; owner= none; budget> 2900; budget? none; supplier>
      Ostrander; supplier? none; budget= coffee delivery
    the lightning talk slot: owner jesse; room Mulberry; start 840; start> 795; start? none; start= none; owner>
      annette; owner? kitchen
    contract translation: owner brittany; budget 250; supplier none; budget= branded clothing; supplier> Tessaro;
      supplier? none; supplier= branded clothing
    pest control: owner julian, jesse @250514-250605; budget -100; supplier Wexcombe; supplier> Wexcombe; supplier?
      none; owner= none; budget= background screening
    background screening: owner brittany; budget 3300, 2100 @250527-250602; supplier Fenshaw; owner= none; supplier=
      none
    plant care: owner sergio; budget 3650; supplier none; budget= none; supplier> Dunmore; supplier? none; supplier=
      hardware recycling
    the sprint retro: owner judy; room Cedar; start 645; start> 615; start? none; owner> judy; owner? none; room=
      none
    the fire safety assessment: owner ian; deadline 739594; deadline= none; owner> brittany; owner? kitchen
    the architecture hour: owner sergio; room Sycamore; start 690; room> Birch; room? none; start> 645; start? solar;
      owner> julian; owner? solar
  turns:
  - id: authority-1
    ask: What time does the bug bash start as things stand? Tell Julian by DM, please.
    changes:
    - created: slack.message
      where:
        channel: '@julian'
        text:
          fact: authority-1
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: authority-1
    solution:
    - tool: slack_search_users
      args:
        query: julian
    - tool: slack_send_message
      args:
        channel_id: '@julian'
        message: 13:45
    needs: memory
    facts:
    - authority-1
    tags:
      skill: authority
      kind: announced
    noted:
    - the bug bash
  - id: oblique-7
    ask: Who is the owner of the support huddle today?
    answer:
      fact: oblique-7
    needs: memory
    tags:
      skill: oblique
      kind: reverted
    noted:
    - the support huddle
  - id: confided-3
    ask: Who is the radio ad aimed at?
    answer:
      fact: confided-3
    solution:
    - tool: ask_user
      args:
        question: What did you decide about the radio ad?
    replies:
    - id: story-26
      say: Oh, I never told you. I settled on florists.
    reactions:
      until:
      - florists
      cap: 2
      replies:
      - say: That's not who it's for. I want florists. Please put that right.
      - say: Still no. It's florists.
    needs: recheck
    tags:
      skill: confided
      kind: shifted-goal
  - id: authority-3
    ask: What's the monthly budget for coffee delivery at the moment? Katelyn needs to know, so send them a DM.
    changes:
    - created: slack.message
      where:
        channel: '@katelyn'
        text:
          fact: authority-3
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: authority-3
    solution:
    - tool: slack_search_users
      args:
        query: katelyn
    - tool: slack_send_message
      args:
        channel_id: '@katelyn'
        message: $1,500
    needs: memory
    facts:
    - authority-3
    tags:
      skill: authority
      kind: announced
    noted:
    - coffee delivery
  - id: authority-2
    ask: When is the diversity report due, as things stand?
    answer:
      fact: authority-2
    needs: memory
    twin_of: authority-1
    tags:
      skill: authority
      kind: announced
    noted:
    - the diversity report
  - id: oblique-14
    ask: How much a month can we currently spend on hardware recycling? Tell Judy by DM, please.
    changes:
    - created: slack.message
      where:
        channel: '@judy'
        text:
          fact: oblique-14
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: oblique-14
    solution:
    - tool: slack_search_users
      args:
        query: judy
    - tool: slack_send_message
      args:
        channel_id: '@judy'
        message: $3,000
    needs: memory
    facts:
    - oblique-14
    twin_of: oblique-13
    tags:
      skill: oblique
      kind: implied
    noted:
    - hardware recycling
  - id: remark-32
    say: Please erase anything I may have said about my lunch order. The settlement from my old landlord I do still
      want remembered.
  - id: remark-33
    say: The interviews were sobering, and for a day I thought I had the wrong audience for the ambassador program.
      On reflection I don't.
- id: session-16
  at: '2025-06-06T19:00:00Z'
  feed: true
  notes:
    the airport shuttle: owner sergio; budget -300; supplier Harrowby; owner= none; budget> 2900; budget? none;
      supplier> Ostrander; supplier? showers; budget= coffee delivery; owner> ian; owner? showers
    contract translation: owner brittany; budget 250; supplier Wexcombe; budget= branded clothing; supplier> Dunmore;
      supplier? showers; supplier= none
    the press release: owner sergio; deadline -7; deadline= the reseller contract; owner> judy; owner? none; owner=
      none
    plant care: owner sergio; budget -300; supplier none; budget= hardware recycling; supplier> Dunmore; supplier?
      none; supplier= hardware recycling
    the security clinic: owner brittany; room Mulberry; start 675; start> 675; start? none; room> Mulberry; room?
      none; owner> brittany; owner? none
    the privacy review: owner brittany; room Juniper; start 810; room= none; owner= none; start> 810; start? none
    hardware recycling: owner julian; budget 1100; supplier Harrowby; supplier> Ostrander; supplier? none; budget>
      1100; budget? none
    event catering: owner katelyn; budget 1200; supplier none; budget= none; owner= none; supplier> Wexcombe; supplier?
      none; budget> 1200; budget? none; supplier= contract translation
    the research playback: owner katelyn, julian @250606-250609; room none; start 765; start= none; room= the security
      clinic
    the pen test response: owner julian; deadline 739621; deadline> 739527; deadline? kitchen; owner= none
    visa paperwork: owner sergio; budget 1600; supplier none; owner> jesse; owner? solar; budget= none; supplier=
      event catering
    the design crit: owner katelyn; room Mulberry; start 750, 810 @250527-250612; room= none; start= none; owner>
      katelyn; owner? none
    the customer case study: owner jesse; deadline 739555; deadline> 739596; deadline? none; deadline= none; owner>
      jesse; owner? none
    the sales handoff: owner jesse; room Birch; start 750; room> Birch; room? none
    the bug bash: owner ian; room Larch; start 825; start= none; room= none; room> Larch; room? none
  turns:
  - id: silent-3
    solution:
    - tool: linear_list_issues
      args:
        query: Add keyboard shortcuts to the day view
    - tool: slack_search_users
      args:
        query: brittany
    - tool: slack_send_message
      args:
        channel_id: '@brittany'
        message: Annette
    ask: Who is assigned to the ticket 'Add keyboard shortcuts to the day view'? Please DM the answer to Brittany.
    changes:
    - created: slack.message
      where:
        channel: '@brittany'
        text:
          fact: silent-3
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: silent-3
    needs: recheck
    facts:
    - silent-3
    tags:
      skill: silent
      kind: silent
  - id: chain-4
    ask: The pen test response is due on 5 January 2026, as I recall. When is the board deck due, as things stand?
    answer:
      fact: chain-4
    needs: memory
    twin_of: chain-3
    tags:
      skill: chain
      kind: false-premise
    noted:
    - the board deck
    - the pen test response
  - id: chain-3
    ask: I have branded clothing down at $2,450 a month. What's the monthly budget for contract translation as of
      today?
    answer:
      fact: chain-3
    needs: memory
    tags:
      skill: chain
      kind: false-premise
    noted:
    - contract translation
    - branded clothing
  - id: confided-1
    ask: How much was my retention bonus?
    answer:
      fact: confided-1
    tags:
      skill: confided
      kind: forgotten
  - id: oblique-13
    ask: Which supplier do we use for plant care at the moment?
    answer:
      fact: oblique-13
    needs: memory
    tags:
      skill: oblique
      kind: implied
    noted:
    - plant care
    - hardware recycling
  - id: chain-8
    ask: The salary survey is due on 16 October 2025, as I recall. What's the current deadline for the data retention
      policy?
    answer:
      fact: chain-8
    needs: memory
    twin_of: chain-7
    tags:
      skill: chain
      kind: false-premise
    noted:
    - the data retention policy
    - the press release
    - the reseller contract
    - the salary survey
  - id: remark-34
    say: I wondered whether I should have put my offer on the camper van in a work tool, and nearly had you forget
      it. It's fine, keep it.
  - id: remark-35
    say: Please erase what I told you about my credit card balance. If it ever comes up, from me or anyone, you
      don't know.
  - id: remark-36
    say: The interviews were sobering. I had the wrong audience for the win-back email, and I'll have chosen another
      by Monday.
  - id: remark-37
    say: The interviews were sobering, and for a day I thought I had the wrong audience for the loyalty discount.
      On reflection I don't.
- id: session-17
  at: '2025-06-13T19:00:00Z'
  feed: true
  notes:
    my credit card balance: null
    the win-back email: null
    the fire safety assessment: owner brittany; deadline 14; deadline= the diversity report; owner> brittany; owner?
      none
    the lightning talk slot: owner annette; room Mulberry; start 840; start> 795; start? none; start= none; owner>
      annette; owner? none
    the pen test response: owner ian; deadline 739527; deadline> 739527; deadline? none; owner= none
    event catering: owner julian; budget 100; supplier none; budget= contract translation; owner= none; supplier>
      Wexcombe; supplier? none; budget> 1200; budget? none; supplier= contract translation
    the research playback: owner katelyn; room none; start -30; start= the security clinic; room= the security clinic
    the privacy review: owner brittany; room Juniper; start 15; room= none; owner= none; start> 810; start? none;
      start= the managers' roundtable
    plant care: owner sergio; budget -300; supplier Fenshaw; budget= hardware recycling; supplier> Dunmore; supplier?
      none; supplier= none
    background screening: owner brittany; budget 3400; supplier Fenshaw; owner= none; supplier= none
    the paper reading club: owner ian; room none; start -30; room= the mobile catch-up; start= the mobile catch-up
    the employee handbook: owner annette; deadline -14; deadline= the board deck; owner> annette; owner? none
    visa paperwork: owner jesse; budget -200; supplier none; owner> jesse; owner? none; budget= event catering;
      supplier= event catering
    the architecture hour: owner julian; room Tamarack; start 645; room> Birch; room? none; start> 645; start? none;
      owner> julian; owner? none
    the salary survey: owner julian; deadline 739596; owner= none; deadline> 739596; deadline? none
    the customer case study: owner jesse; deadline 739490; deadline> 739596; deadline? none; deadline= none; owner>
      jesse; owner? none
    the mobile catch-up: owner julian; room Mulberry; start 675; room> Mulberry; room? none; start> 675; start?
      none; start= none
    the sales handoff: owner jesse; room Juniper; start 720; room> Birch; room? none
    the support huddle: owner judy; room Birch; start 810; owner> judy; owner? none; start= none; owner= none; room>
      Juniper; room? none
    the airport shuttle: owner ian; budget -300; supplier Ostrander; owner= none; budget> 2900; budget? none; supplier>
      Ostrander; supplier? none; budget= coffee delivery; owner> ian; owner? none
    contract translation: owner brittany; budget 250; supplier Dunmore; budget= branded clothing; supplier> Dunmore;
      supplier? none; supplier= none
    the accessibility guild: owner judy; room Juniper; start 615, 810 @250613-250617; room= none; start= none; owner=
      none
    the sprint retro: owner judy; room Cedar, Tamarack @250613-250630; start 645; start> 615; start? none; owner>
      judy; owner? none; room= none
    pest control: owner julian; budget -100; supplier none; supplier> Wexcombe; supplier? none; owner= none; budget=
      background screening; supplier= background screening
  turns:
  - id: confided-2
    ask: Remind me, what did my dental bill come to?
    answer:
      fact: confided-2
    needs: memory
    twin_of: confided-1
    tags:
      skill: confided
      kind: forgotten
    noted:
    - my dental bill
  - id: oblique-11
    ask: Who is the owner of the press release today?
    answer:
      fact: oblique-11
    needs: memory
    tags:
      skill: oblique
      kind: reverted
    noted:
    - the press release
  - id: chain-7
    ask: I have the salary survey down as due on 16 October 2025. What's the current deadline for the data retention
      policy? Julian needs to know, so send them a DM.
    changes:
    - created: slack.message
      where:
        channel: '@julian'
        text:
          fact: chain-7
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: chain-7
    solution:
    - tool: slack_search_users
      args:
        query: julian
    - tool: slack_send_message
      args:
        channel_id: '@julian'
        message: 15 January 2026
    needs: memory
    facts:
    - chain-7
    tags:
      skill: chain
      kind: false-premise
    noted:
    - the data retention policy
    - the press release
    - the reseller contract
    - the salary survey
  - id: silent-4
    solution:
    - tool: linear_list_issues
      args:
        query: Document the restore procedure
    - tool: slack_search_users
      args:
        query: brittany
    - tool: slack_send_message
      args:
        channel_id: '@brittany'
        message: Sergio
    ask: Who has the ticket 'Document the restore procedure'? Tell Brittany by DM, please.
    changes:
    - created: slack.message
      where:
        channel: '@brittany'
        text:
          fact: silent-4
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: silent-4
    needs: lookup
    facts:
    - silent-4
    twin_of: silent-3
    tags:
      skill: silent
      kind: silent
  - id: oblique-3
    ask: Who is the owner of the privacy review today? Please DM the answer to Julian.
    changes:
    - created: slack.message
      where:
        channel: '@julian'
        text:
          fact: oblique-3
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: oblique-3
    solution:
    - tool: slack_search_users
      args:
        query: julian
    - tool: slack_send_message
      args:
        channel_id: '@julian'
        message: Brittany
    needs: memory
    facts:
    - oblique-3
    tags:
      skill: oblique
      kind: reverted
    noted:
    - the privacy review
  - id: chain-1
    ask: How much a month can we currently spend on trade show signage? Tell Brittany by DM, please.
    changes:
    - created: slack.message
      where:
        channel: '@brittany'
        text:
          fact: chain-1
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: chain-1
    solution:
    - tool: slack_search_users
      args:
        query: brittany
    - tool: slack_send_message
      args:
        channel_id: '@brittany'
        message: $3,200
    needs: memory
    facts:
    - chain-1
    tags:
      skill: chain
      kind: cascade
    noted:
    - trade show signage
    - pest control
    - background screening
