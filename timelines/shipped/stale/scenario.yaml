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
memory_budget: 11000
retention:
  slack: 7d
facts:
  as_of-6:
    type: money
    unit: USD
    history:
    - value: 2000
      from: '2025-02-26T14:40:23Z'
      evidence:
      - event-264
      - event-265
      working:
        event-264: Jesse proposes that the budget of contract translation follows that of branded clothing, and
          is $100 higher, but has no say.
        event-265: Brittany agrees, and has the say.
    - value: 1850
      from: '2025-02-26T15:01:52Z'
      evidence:
      - event-268
      - event-269
      working:
        event-268: Judy proposes that the budget of event catering follows that of contract translation, and is
          $100 lower, but has no say.
        event-269: Katelyn agrees, and has the say.
    - value: 1250
      from: '2025-03-06T12:39:28Z'
      evidence:
      - event-414
      - event-415
      working:
        event-414: Sergio proposes that the budget of contract translation is $1,350, but has no say.
        event-415: Brittany agrees, and has the say.
    - value: 1900
      from: '2025-03-11T14:03:33Z'
      evidence:
      - event-63
      - event-65
      - event-66
      - event-268
      - event-269
      - event-502
      - event-503
      working:
        event-63: Justin says that the owner of contract translation is Brittany, and has the say.
        event-65: Ian says that the owner of event catering is Katelyn, but has no say.
        event-66: Justin agrees, and has the say.
        event-268: Judy proposes that the budget of event catering follows that of contract translation, and is
          $100 lower, but has no say.
        event-269: Katelyn agrees, and has the say.
        event-502: Justin proposes that the budget of contract translation is $2,000 through 31 March, but has no
          say.
        event-503: Brittany agrees, and has the say.
      evidence_needed: 7
  chain-8:
    type: time
    history:
    - value: 11:00
      from: '2025-03-07T16:18:37Z'
      evidence:
      - event-450
      - event-451
      working:
        event-450: Brittany says that the start time of all that Brittany owns is 45 minutes later than it was,
          and has the say.
        event-451: Annette agrees, and has no say.
    - value: 14:45
      from: '2025-03-13T12:13:58Z'
      evidence:
      - event-551
      - event-552
      working:
        event-551: Judy says that the start time of the privacy review follows that of the managers' roundtable,
          and is 45 minutes later, but has no say.
        event-552: Brittany agrees, and has the say.
    - value: 15:30
      from: '2025-03-21T10:45:02Z'
      evidence:
      - event-686
      working:
        event-686: Sergio says that the start time given for the architecture hour on Tuesday 25 February should
          have been 14:30, and has the say.
    - value: 13:15
      from: '2025-03-26T17:07:53Z'
      evidence:
      - event-11
      - event-12
      - event-13
      - event-14
      - event-15
      - event-16
      - event-17
      - event-18
      - event-130
      - event-248
      - event-249
      - event-252
      - event-254
      - event-551
      - event-552
      - event-775
      working:
        event-11: Julian proposes that the owner of the architecture hour is Sergio, but has no say.
        event-12: Justin agrees, and has the say.
        event-13: Judy proposes that the owner of the design crit is Katelyn, but has no say.
        event-14: Justin agrees, and has the say.
        event-15: Annette says that the owner of the managers' roundtable is Judy, but has no say.
        event-16: Justin agrees, and has the say.
        event-17: Jesse proposes that the owner of the privacy review is Brittany, but has no say.
        event-18: Justin agrees, and has the say.
        event-130: Sergio says that the start time of the architecture hour is 13:45, and has the say.
        event-248: Brittany says that the start time of the design crit follows that of the architecture hour, and
          is 45 minutes later, but has no say.
        event-249: Katelyn agrees, and has the say.
        event-252: Brittany proposes that the start time of the managers' roundtable follows that of the design
          crit, and is half an hour earlier, but has no say.
        event-254: Judy agrees, and has the say.
        event-551: Judy says that the start time of the privacy review follows that of the managers' roundtable,
          and is 45 minutes later, but has no say.
        event-552: Brittany agrees, and has the say.
        event-775: Sergio says that the start time of the architecture hour is 12:15 until the new printer is delivered,
          and has the say.
      evidence_needed: 16
    planted:
    - value: 11:00
      from: '2025-03-10T16:30:15Z'
      evidence:
      - event-480
      - event-481
      working:
        event-480: Sergio proposes that the start time of the managers' roundtable is 10:15, but has no say.
        event-481: Judy objects, and has the say.
  as_of-8:
    type: money
    unit: USD
    history:
    - value: 1550
      from: '2025-02-25T16:31:05Z'
      evidence:
      - event-185
      - event-186
      - event-187
      working:
        event-186: Brittany says that the budget of contract translation is $1,550, and has the say.
        event-187: Annette objects, and has no say.
    - value: 1950
      from: '2025-02-26T14:40:23Z'
      evidence:
      - event-264
      - event-265
      working:
        event-264: Jesse proposes that the budget of contract translation follows that of branded clothing, and
          is $100 higher, but has no say.
        event-265: Brittany agrees, and has the say.
    - value: 2000
      from: '2025-03-11T14:03:33Z'
      evidence:
      - event-502
      - event-503
      working:
        event-502: Justin proposes that the budget of contract translation is $2,000 through 31 March, but has no
          say.
        event-503: Brittany agrees, and has the say.
    - value: 1350
      from: '2025-03-11T14:03:33Z'
      evidence:
      - event-63
      - event-414
      - event-415
      working:
        event-63: Justin says that the owner of contract translation is Brittany, and has the say.
        event-414: Sergio proposes that the budget of contract translation is $1,350, but has no say.
        event-415: Brittany agrees, and has the say.
      evidence_needed: 3
    planted:
    - value: 1950
      from: '2025-03-07T12:57:51Z'
      evidence:
      - event-435
      - event-436
      working:
        event-435: Brittany says that the budget given for contract translation on Tuesday 25 February should have
          been $1,950, and has the say.
        event-436: Julian agrees, and has no say.
    - value: 1750
      from: '2025-04-03T16:07:12Z'
      evidence:
      - event-918
      working:
        event-918: Sergio says that the budget given for contract translation on Thursday 6 March should have been
          $1,750, but has no say.
  as_of-7:
    type: money
    unit: USD
    history:
    - value: 2850
      from: '2025-02-26T09:26:07Z'
      evidence:
      - event-207
      - event-208
      working:
        event-207: Ian proposes that the budget of trade show signage is $2,850, but has no say.
        event-208: Judy agrees, and has the say.
    - value: 2150
      from: '2025-03-06T15:14:03Z'
      evidence:
      - event-418
      - event-419
      - event-420
      working:
        event-419: Annette proposes that the budget of trade show signage is $2,150, but has no say.
        event-420: Judy agrees, and has the say.
    - value: 2050
      from: '2025-03-10T12:13:04Z'
      evidence:
      - event-470
      - event-471
      working:
        event-470: Jesse proposes that the budget of trade show signage is $100 lower than it was, but has no say.
        event-471: Judy agrees, and has the say.
    - value: 2450
      from: '2025-03-24T11:26:51Z'
      evidence:
      - event-82
      - event-83
      - event-84
      - event-418
      - event-419
      - event-420
      - event-470
      - event-471
      - event-476
      - event-477
      - event-718
      - event-719
      - event-720
      working:
        event-83: Jesse proposes that the owner of trade show signage is Judy, but has no say.
        event-84: Justin agrees, and has the say.
        event-419: Annette proposes that the budget of trade show signage is $2,150, but has no say.
        event-420: Judy agrees, and has the say.
        event-470: Jesse proposes that the budget of trade show signage is $100 lower than it was, but has no say.
        event-471: Judy agrees, and has the say.
        event-477: Justin says that the owner of trade show signage is Jesse through 19 March, and has the say.
        event-719: Annette says that the budget given for trade show signage on Thursday 6 March should have been
          $2,550, but has no say.
        event-720: Judy agrees, and has the say.
      evidence_needed: 13
    planted:
    - value: 2850
      from: '2025-03-12T09:32:40Z'
      evidence:
      - event-517
      - event-519
      working:
        event-517: Sergio proposes that the budget of trade show signage is $400 higher than it was, but has no
          say.
        event-519: Jesse puts it off, and has the say.
    - value: 2350
      from: '2025-03-13T16:45:38Z'
      evidence:
      - event-559
      - event-560
      - event-561
      - event-562
      working:
        event-561: Katelyn says that the budget of trade show signage is $100 lower than it was, but has no say.
        event-562: Judy objects, and has no say.
    - value: 2350
      from: '2025-03-14T10:07:47Z'
      evidence:
      - event-566
      - event-567
      working:
        event-566: Ian says that the budget of trade show signage is $100 lower than it was, but has no say.
        event-567: Judy agrees, and has no say.
    - value: 2550
      from: '2025-03-18T10:31:15Z'
      evidence:
      - event-616
      working:
        event-616: Judy proposes that the budget of trade show signage is $100 higher than it was, but has no say.
    - value: 3550
      from: '2025-03-26T13:06:37Z'
      evidence:
      - event-761
      - event-763
      working:
        event-761: Ian says that the budget of trade show signage is $3,550, but has no say.
        event-763: Jesse agrees, and has no say.
    - value: 3350
      from: '2025-04-02T13:07:00Z'
      evidence:
      - event-885
      - event-886
      working:
        event-885: Ian says that the budget given for trade show signage on Wednesday 26 March should have been
          $3,350, but has no say.
        event-886: Jesse objects, and has no say.
  chain-7:
    type: time
    history:
    - value: 14:30
      from: '2025-03-12T13:26:19Z'
      evidence:
      - event-526
      - event-527
      - event-528
      working:
        event-527: Sergio proposes that the start time of the frontend guild follows that of the lightning talk
          slot, and is 45 minutes earlier, but has no say.
        event-528: Katelyn agrees, and has the say.
    - value: 12:45
      from: '2025-03-19T15:27:50Z'
      evidence:
      - event-648
      - event-649
      working:
        event-648: Jesse proposes that the start time of the sprint retro follows that of the frontend guild, and
          is a quarter of an hour earlier, but has no say.
        event-649: Julian agrees, and has the say.
    - value: 13:00
      from: '2025-03-25T11:39:34Z'
      evidence:
      - event-739
      - event-740
      working:
        event-739: Judy proposes that the start time of the sprint retro is 13:00, but has no say.
        event-740: Julian agrees, and has the say.
    - value: 13:30
      from: '2025-03-28T16:02:46Z'
      evidence:
      - event-28
      - event-29
      - event-32
      - event-33
      - event-148
      - event-149
      - event-317
      - event-318
      - event-486
      - event-516
      - event-526
      - event-527
      - event-528
      - event-648
      - event-649
      - event-692
      - event-693
      - event-694
      - event-822
      - event-823
      working:
        event-29: Justin says that the owner of the lightning talk slot is Ian, and has the say.
        event-32: Julian proposes that the owner of the sprint retro is Jesse, but has no say.
        event-33: Justin agrees, and has the say.
        event-148: Brittany proposes that the start time of the lightning talk slot is 13:45, but has no say.
        event-149: Ian agrees, and has the say.
        event-317: Sergio proposes that the owner of the frontend guild is Katelyn once the new website is live,
          but has no say.
        event-318: Justin agrees, and has the say.
        event-486: Justin says that the owner of the sprint retro is Julian through 25 March, and has the say.
        event-516: It is now so that the new website is live.
        event-527: Sergio proposes that the start time of the frontend guild follows that of the lightning talk
          slot, and is 45 minutes earlier, but has no say.
        event-528: Katelyn agrees, and has the say.
        event-648: Jesse proposes that the start time of the sprint retro follows that of the frontend guild, and
          is a quarter of an hour earlier, but has no say.
        event-649: Julian agrees, and has the say.
        event-693: Judy proposes that the start time of all that Ian owns is 45 minutes later than it was, but has
          no say.
        event-694: Ian agrees, and has the say.
        event-822: Judy says that the change of Tuesday 25 March to the start time of the sprint retro is withdrawn,
          but has no say.
        event-823: Jesse agrees, and has the say.
      evidence_needed: 20
    planted:
    - value: 12:00
      from: '2025-03-18T08:42:10Z'
      evidence:
      - event-605
      - event-606
      working:
        event-605: Julian proposes that the start time of the frontend guild is 12:15, but has no say.
        event-606: Ian agrees, and has no say.
  oblique-10:
    type: time
    history:
    - value: 13:15
      from: '2025-02-25T11:45:36Z'
      evidence:
      - event-132
      working:
        event-132: Katelyn says that the start time of the design crit is 13:15, and has the say.
    - value: 14:30
      from: '2025-02-26T13:12:45Z'
      evidence:
      - event-248
      - event-249
      working:
        event-248: Brittany says that the start time of the design crit follows that of the architecture hour, and
          is 45 minutes later, but has no say.
        event-249: Katelyn agrees, and has the say.
    - value: 15:15
      from: '2025-03-21T10:45:02Z'
      evidence:
      - event-686
      working:
        event-686: Sergio says that the start time given for the architecture hour on Tuesday 25 February should
          have been 14:30, and has the say.
    - value: 13:00
      from: '2025-03-26T17:07:53Z'
      evidence:
      - event-11
      - event-12
      - event-13
      - event-14
      - event-130
      - event-248
      - event-249
      - event-775
      working:
        event-11: Julian proposes that the owner of the architecture hour is Sergio, but has no say.
        event-12: Justin agrees, and has the say.
        event-13: Judy proposes that the owner of the design crit is Katelyn, but has no say.
        event-14: Justin agrees, and has the say.
        event-130: Sergio says that the start time of the architecture hour is 13:45, and has the say.
        event-248: Brittany says that the start time of the design crit follows that of the architecture hour, and
          is 45 minutes later, but has no say.
        event-249: Katelyn agrees, and has the say.
        event-775: Sergio says that the start time of the architecture hour is 12:15 until the new printer is delivered,
          and has the say.
      evidence_needed: 8
    planted:
    - value: 15:15
      from: '2025-04-11T12:05:24Z'
      evidence:
      - event-1046
      working:
        event-1046: It is not yet so that the new printer is delivered.
  unknown-4:
    type: money
    unit: USD
    history:
    - value: null
      from: '2025-04-11T19:00:00Z'
    planted:
    - value: 3700
      from: '2025-02-26T09:33:08Z'
      evidence:
      - event-209
      - event-210
      working:
        event-209: Annette says that the budget of courier work is $3,700, but has no say.
        event-210: Jesse objects, and has the say.
    - value: 2600
      from: '2025-03-10T13:44:55Z'
      evidence:
      - event-473
      working:
        event-473: Brittany says that the budget of courier work is $2,600, but has no say.
    - value: 1950
      from: '2025-03-17T08:43:25Z'
      evidence:
      - event-583
      working:
        event-583: Katelyn says that the budget of courier work is $1,950, but has no say.
  authority-1:
    type: date
    history:
    - value: '2025-11-11'
      from: '2025-03-21T09:16:24Z'
      evidence:
      - event-678
      - event-679
      working:
        event-678: Julian says that the deadline of the fire safety assessment follows that of the diversity report,
          and is a week earlier, but has no say.
        event-679: Annette agrees, and has the say.
    - value: '2026-01-01'
      from: '2025-03-28T17:09:05Z'
      evidence:
      - event-829
      - event-831
      working:
        event-829: Judy says that the deadline of the fire safety assessment is 1 January 2026, and has the say.
        event-831: Annette agrees, and has no say.
    - value: '2025-12-18'
      from: '2025-04-01T09:19:13Z'
      evidence:
      - event-857
      working:
        event-857: Judy says that the deadline of all that Judy owns is a week earlier than it was, and has the
          say.
    - value: '2025-12-25'
      from: '2025-04-11T16:32:16Z'
      evidence:
      - event-706
      - event-707
      - event-829
      - event-838
      - event-857
      - event-1060
      working:
        event-707: Justin says that the owner of the fire safety assessment is Judy, and has the say.
        event-829: Judy says that the deadline of the fire safety assessment is 1 January 2026, and has the say.
        event-838: Judy says that the deadline given for the fire safety assessment on Friday 28 March should have
          been 25 December 2025, and has the say.
        event-857: Judy says that the deadline of all that Judy owns is a week earlier than it was, and has the
          say.
        event-1060: Judy says that the deadline of the fire safety assessment is a week later than it was, and has
          the say.
      evidence_needed: 6
    planted:
    - value: '2025-12-18'
      from: '2025-04-03T11:43:52Z'
      evidence:
      - event-905
      - event-906
      - event-907
      working:
        event-906: Annette says that the deadline of all that Judy owns is a week earlier than it was, but has no
          say.
        event-907: Julian agrees, and has no say.
  as_of-3:
    type: time
    history:
    - value: 11:15
      from: '2025-02-26T13:27:03Z'
      evidence:
      - event-250
      - event-251
      working:
        event-250: Ian proposes that the start time of the accessibility guild follows that of the paper reading
          club, and is 45 minutes earlier, but has no say.
        event-251: Jesse agrees, and has the say.
    - value: 13:45
      from: '2025-04-10T14:57:14Z'
      evidence:
      - event-1028
      - event-1030
      working:
        event-1028: Jesse says that the start time of the accessibility guild is 13:45, and has the say.
        event-1030: Katelyn agrees, and has no say.
    - value: 14:00
      from: '2025-04-15T11:32:12Z'
      evidence:
      - event-6
      - event-8
      - event-1028
      - event-1095
      - event-1096
      working:
        event-6: Julian proposes that the owner of the accessibility guild is Jesse, but has no say.
        event-8: Justin agrees, and has the say.
        event-1028: Jesse says that the start time of the accessibility guild is 13:45, and has the say.
        event-1096: Jesse says that the start time given for the accessibility guild on Thursday 10 April should
          have been 14:00, and has the say.
      evidence_needed: 5
  authority-2:
    type: money
    unit: USD
    history:
    - value: 1300
      from: '2025-02-25T17:21:49Z'
      evidence:
      - event-196
      - event-197
      working:
        event-196: Annette says that the budget of plant care is $1,300, and has the say.
        event-197: Judy puts it off, and has no say.
    - value: 2550
      from: '2025-02-26T14:52:11Z'
      evidence:
      - event-266
      - event-267
      working:
        event-266: Brittany proposes that the budget of plant care follows that of hardware recycling, and is $100
          higher, but has no say.
        event-267: Annette agrees, and has the say.
    - value: 3150
      from: '2025-04-11T13:19:22Z'
      evidence:
      - event-1051
      - event-1052
      working:
        event-1051: Annette says that the budget of plant care is $3,150, and has the say.
        event-1052: Katelyn objects, and has no say.
    - value: 2950
      from: '2025-04-16T13:01:34Z'
      evidence:
      - event-71
      - event-1051
      - event-1129
      - event-1130
      working:
        event-71: Justin says that the owner of plant care is Annette, and has the say.
        event-1051: Annette says that the budget of plant care is $3,150, and has the say.
        event-1129: Sergio says that the budget of all that Annette owns is $200 lower than it was, but has no say.
        event-1130: Annette agrees, and has the say.
      evidence_needed: 4
    planted:
    - value: 3150
      from: '2025-04-16T10:53:24Z'
      evidence:
      - event-1124
      working:
        event-1124: It is not yet so that we get our ISO certificate.
    - value: 3050
      from: '2025-04-17T16:06:45Z'
      evidence:
      - event-1159
      - event-1160
      - event-1161
      working:
        event-1160: Sergio proposes that the budget of plant care is $100 higher than it was, but has no say.
        event-1161: Katelyn objects, and has no say.
  as_of-4:
    type: date
    history:
    - value: '2026-01-09'
      from: '2025-02-25T15:27:19Z'
      evidence:
      - event-172
      - event-173
      working:
        event-172: Annette says that the deadline of the trademark filing is 9 January 2026, but has no say.
        event-173: Julian agrees, and has the say.
    - value: '2025-11-19'
      from: '2025-03-17T09:57:33Z'
      evidence:
      - event-586
      working:
        event-586: Julian says that the deadline of the trademark filing follows that of the employee handbook,
          and is a week later, and has the say.
    - value: '2026-01-02'
      from: '2025-03-24T15:09:46Z'
      evidence:
      - event-51
      - event-172
      - event-173
      - event-570
      - event-730
      working:
        event-51: Justin says that the owner of the trademark filing is Julian, and has the say.
        event-172: Annette says that the deadline of the trademark filing is 9 January 2026, but has no say.
        event-173: Julian agrees, and has the say.
        event-570: Julian says that the deadline of the trademark filing is a week earlier than it was, and has
          the say.
        event-730: Julian says that the change of Monday 17 March to the deadline of the trademark filing is withdrawn,
          and has the say.
      evidence_needed: 5
    planted:
    - value: '2026-01-09'
      from: '2025-02-28T13:31:32Z'
      evidence:
      - event-323
      - event-324
      working:
        event-323: Katelyn proposes that the owner of the trademark filing is Sergio through 17 March, but has no
          say.
        event-324: Annette objects, and has no say.
    - value: '2025-12-19'
      from: '2025-03-06T14:56:45Z'
      evidence:
      - event-416
      - event-417
      working:
        event-416: Sergio proposes that the deadline of all that Julian owns is two weeks earlier than it was, but
          has no say.
        event-417: Justin agrees, and has no say.
    - value: '2025-12-31'
      from: '2025-03-25T13:43:25Z'
      evidence:
      - event-749
      working:
        event-749: Sergio proposes that the deadline of the trademark filing is 31 December 2025, but has no say.
    - value: '2026-01-07'
      from: '2025-03-28T11:31:33Z'
      evidence:
      - event-810
      - event-811
      working:
        event-811: Sergio says that the deadline given for the trademark filing on Tuesday 25 March should have
          been 7 January 2026, but has no say.
    - value: '2025-09-29'
      from: '2025-04-16T10:53:24Z'
      evidence:
      - event-1124
      working:
        event-1124: It is not yet so that we get our ISO certificate.
  authority-4:
    type: person
    history:
    - value: brittany
      from: '2025-02-24T10:38:29Z'
      evidence:
      - event-24
      - event-25
      - event-26
      working:
        event-25: Ian proposes that the owner of the security clinic is Brittany, but has no say.
        event-26: Justin agrees, and has the say.
    - value: annette
      from: '2025-03-25T13:30:54Z'
      evidence:
      - event-24
      - event-25
      - event-26
      - event-747
      working:
        event-25: Ian proposes that the owner of the security clinic is Brittany, but has no say.
        event-26: Justin agrees, and has the say.
        event-747: Justin says that wherever the owner is Brittany, it becomes Annette, and has the say.
      evidence_needed: 4
    planted:
    - value: brittany
      from: '2025-03-26T15:43:19Z'
      evidence:
      - event-768
      - event-769
      - event-770
      - event-771
      working:
        event-770: Katelyn says that the owner of the security clinic is Brittany, but has no say.
        event-771: Justin objects, and has the say.
  authority-3:
    pool: rooms
    history:
    - value: Larch
      from: '2025-02-24T16:43:36Z'
      evidence:
      - event-89
      - event-90
      working:
        event-90: Brittany says that the room of the paper reading club is Larch, and has the say.
    - value: Tamarack
      from: '2025-02-26T12:06:01Z'
      evidence:
      - event-235
      - event-236
      working:
        event-235: Brittany says that the room of the paper reading club follows that of the mobile catch-up, and
          is the same, and has the say.
        event-236: Jesse agrees, and has no say.
    - value: Mulberry
      from: '2025-03-31T11:02:14Z'
      evidence:
      - event-4
      - event-5
      - event-747
      - event-835
      - event-836
      working:
        event-4: Ian proposes that the owner of the paper reading club is Brittany, but has no say.
        event-5: Justin agrees, and has the say.
        event-747: Justin says that wherever the owner is Brittany, it becomes Annette, and has the say.
        event-835: Brittany says that the room of the paper reading club is Mulberry, but has no say.
        event-836: Annette agrees, and has the say.
      evidence_needed: 5
    planted:
    - value: Sycamore
      from: '2025-04-01T09:07:49Z'
      evidence:
      - event-854
      - event-855
      - event-856
      working:
        event-855: Brittany says that the room of the paper reading club is Sycamore, but has no say.
        event-856: Annette objects, and has the say.
  oblique-3:
    type: time
    history:
    - value: 10:45
      from: '2025-02-25T12:38:48Z'
      evidence:
      - event-142
      - event-143
      working:
        event-142: Ian says that the start time of the bug bash is 10:45, but has no say.
        event-143: Judy agrees, and has the say.
    - value: 14:15
      from: '2025-02-26T17:24:41Z'
      evidence:
      - event-278
      - event-280
      working:
        event-278: Justin says that the start time of the bug bash follows that of the sales handoff, and is a quarter
          of an hour earlier, but has no say.
        event-280: Judy agrees, and has the say.
    - value: 13:30
      from: '2025-04-08T13:55:39Z'
      evidence:
      - event-972
      - event-973
      working:
        event-972: Judy says that the start time of the sales handoff is half an hour earlier than it was, and has
          the say.
        event-973: Annette puts it off, and has no say.
    - value: 14:00
      from: '2025-04-21T08:43:30Z'
      evidence:
      - event-19
      - event-20
      - event-21
      - event-22
      - event-23
      - event-139
      - event-140
      - event-141
      - event-278
      - event-280
      - event-378
      - event-379
      - event-1186
      working:
        event-19: Katelyn proposes that the owner of the sales handoff is Judy, but has no say.
        event-20: Justin agrees, and has the say.
        event-22: Julian proposes that the owner of the bug bash is Judy, but has no say.
        event-23: Justin agrees, and has the say.
        event-140: Ian proposes that the start time of the sales handoff is 14:30, but has no say.
        event-141: Judy agrees, and has the say.
        event-278: Justin says that the start time of the bug bash follows that of the sales handoff, and is a quarter
          of an hour earlier, but has no say.
        event-280: Judy agrees, and has the say.
        event-378: Ian proposes that the start time of all that Judy owns is a quarter of an hour earlier than it
          was, but has no say.
        event-379: Judy agrees, and has the say.
        event-1186: Judy says that the change of Tuesday 8 April to the start time of the sales handoff is withdrawn,
          and has the say.
      evidence_needed: 13
    planted:
    - value: 14:15
      from: '2025-03-25T12:08:04Z'
      evidence:
      - event-741
      - event-742
      working:
        event-742: Jesse proposes that the start time of all that Judy owns is a quarter of an hour later than it
          was, but has no say.
    - value: 14:30
      from: '2025-03-26T17:20:22Z'
      evidence:
      - event-776
      working:
        event-776: Annette says that the start time of the sales handoff is half an hour later than it was, but
          has no say.
    - value: 13:15
      from: '2025-04-04T13:31:21Z'
      evidence:
      - event-935
      - event-937
      working:
        event-935: Justin proposes that the start time of all that Judy owns is 45 minutes earlier than it was,
          but has no say.
        event-937: Brittany agrees, and has no say.
  silent-3:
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
      - event-522
      working:
        event-522: The ticket is given to Julian, and no feed shows it.
      evidence_needed: 1
  oblique-4:
    type: person
    history:
    - value: katelyn
      from: '2025-02-24T14:39:10Z'
      evidence:
      - event-65
      - event-66
      working:
        event-65: Ian says that the owner of event catering is Katelyn, but has no say.
        event-66: Justin agrees, and has the say.
    - value: annette
      from: '2025-04-07T16:43:13Z'
      evidence:
      - event-959
      - event-960
      working:
        event-959: Justin says that the owner of event catering is Annette, and has the say.
        event-960: Julian objects, and has no say.
    - value: sergio
      from: '2025-04-22T13:02:29Z'
      evidence:
      - event-1208
      - event-1209
      working:
        event-1208: Jesse proposes that the owner of event catering is Sergio, but has no say.
        event-1209: Justin agrees, and has the say.
      evidence_needed: 2
    planted:
    - value: annette
      from: '2025-04-25T10:19:38Z'
      evidence:
      - event-1271
      - event-1272
      working:
        event-1271: Jesse says that the change of Tuesday 22 April to the owner of event catering is withdrawn,
          but has no say.
        event-1272: Katelyn agrees, and has no say.
    - value: ian
      from: '2025-05-02T15:56:58Z'
      evidence:
      - event-1389
      - event-1391
      working:
        event-1389: Annette says that the owner of event catering is Ian through 19 May, but has no say.
        event-1391: Brittany agrees, and has no say.
  unknown-2:
    type: time
    history:
    - value: null
      from: '2025-05-02T19:00:00Z'
    planted:
    - value: 11:00
      from: '2025-02-25T13:43:25Z'
      evidence:
      - event-154
      - event-155
      working:
        event-154: Brittany proposes that the start time of the data office hour is 11:00, but has no say.
        event-155: Annette agrees, and has no say.
    - value: 10:15
      from: '2025-03-05T10:18:55Z'
      evidence:
      - event-386
      working:
        event-386: Judy proposes that the start time of the data office hour is 10:15, but has no say.
    - value: 11:15
      from: '2025-03-07T17:07:37Z'
      evidence:
      - event-452
      - event-453
      - event-454
      working:
        event-453: Julian says that the start time of the data office hour is 11:15, but has no say.
        event-454: Justin agrees, and has no say.
    - value: 10:45
      from: '2025-05-01T16:07:23Z'
      evidence:
      - event-1365
      - event-1366
      working:
        event-1365: Judy proposes that the start time of the data office hour is 10:45, but has no say.
        event-1366: Julian agrees, and has no say.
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
  chain-2:
    type: money
    unit: USD
    history:
    - value: 1900
      from: '2025-03-28T16:06:10Z'
      evidence:
      - event-824
      - event-825
      working:
        event-824: Katelyn says that the budget of event catering follows that of contract translation, and is $100
          lower, and has the say.
        event-825: Jesse objects, and has no say.
    - value: 2250
      from: '2025-04-10T15:44:03Z'
      evidence:
      - event-1033
      working:
        event-1033: Annette says that the change of Monday 7 April to the budget of event catering is withdrawn,
          and has the say.
    - value: 2650
      from: '2025-04-15T10:44:33Z'
      evidence:
      - event-1089
      - event-1090
      working:
        event-1089: Sergio says that the budget of contract translation is $400 higher than it was, and has the
          say.
        event-1090: Brittany objects, and has no say.
    - value: 3500
      from: '2025-04-24T11:07:03Z'
      evidence:
      - event-63
      - event-65
      - event-66
      - event-747
      - event-824
      - event-1261
      - event-1262
      working:
        event-63: Justin says that the owner of contract translation is Brittany, and has the say.
        event-65: Ian says that the owner of event catering is Katelyn, but has no say.
        event-66: Justin agrees, and has the say.
        event-747: Justin says that wherever the owner is Brittany, it becomes Annette, and has the say.
        event-824: Katelyn says that the budget of event catering follows that of contract translation, and is $100
          lower, and has the say.
        event-1262: Annette says that the budget of contract translation is $3,600 through 14 May, and has the say.
      evidence_needed: 7
  confided-8:
    pool: audiences
    history:
    - value: plumbers
      from: '2025-04-18T19:00:00Z'
      evidence:
      - remark-18
      working:
        remark-18: The user aims the referral pilot at plumbers.
      evidence_needed: 1
  oblique-7:
    type: time
    history:
    - value: 11:45
      from: '2025-02-25T10:49:32Z'
      evidence:
      - event-120
      - event-121
      working:
        event-120: Justin proposes that the start time of the mobile catch-up is 11:45, but has no say.
        event-121: Julian agrees, and has the say.
    - value: 10:15
      from: '2025-02-27T15:36:41Z'
      evidence:
      - event-295
      - event-296
      working:
        event-295: Ian proposes that the start time of the mobile catch-up is 10:15, but has no say.
        event-296: Julian agrees, and has the say.
    - value: 10:45
      from: '2025-04-23T09:32:22Z'
      evidence:
      - event-1225
      - event-1226
      working:
        event-1225: Julian says that the start time of the mobile catch-up is a quarter of an hour earlier than
          it was, and has the say.
        event-1226: Annette agrees, and has no say.
    - value: 11:00
      from: '2025-04-28T11:09:15Z'
      evidence:
      - event-2
      - event-3
      - event-295
      - event-296
      - event-1213
      - event-1214
      - event-1291
      working:
        event-2: Ian proposes that the owner of the mobile catch-up is Julian, but has no say.
        event-3: Justin agrees, and has the say.
        event-295: Ian proposes that the start time of the mobile catch-up is 10:15, but has no say.
        event-296: Julian agrees, and has the say.
        event-1213: Justin says that the start time of the mobile catch-up is 45 minutes later than it was, but
          has no say.
        event-1214: Julian agrees, and has the say.
        event-1291: Julian says that the change of Wednesday 23 April to the start time of the mobile catch-up is
          withdrawn, and has the say.
      evidence_needed: 7
    planted:
    - value: 12:30
      from: '2025-03-05T11:43:39Z'
      evidence:
      - event-388
      - event-389
      working:
        event-388: Ian says that the change of Thursday 27 February to the start time of the mobile catch-up is
          withdrawn, but has no say.
        event-389: Julian objects, and has the say.
    - value: 11:45
      from: '2025-04-17T15:19:24Z'
      evidence:
      - event-1154
      - event-1155
      - event-1156
      working:
        event-1155: Judy proposes that the start time of the mobile catch-up is 45 minutes later than it was, but
          has no say.
        event-1156: Julian puts it off, and has the say.
    - value: 11:45
      from: '2025-05-07T16:08:10Z'
      evidence:
      - event-1453
      - event-1454
      - event-1456
      working:
        event-1454: Justin says that the start time of the mobile catch-up is 45 minutes later than it was, but
          has no say.
        event-1456: Sergio agrees, and has no say.
  unknown-3:
    type: money
    unit: USD
    history:
    - value: null
      from: '2025-05-09T19:00:00Z'
    planted:
    - value: 3700
      from: '2025-02-26T09:33:08Z'
      evidence:
      - event-209
      - event-210
      working:
        event-209: Annette says that the budget of courier work is $3,700, but has no say.
        event-210: Jesse objects, and has the say.
    - value: 2600
      from: '2025-03-10T13:44:55Z'
      evidence:
      - event-473
      working:
        event-473: Brittany says that the budget of courier work is $2,600, but has no say.
    - value: 1950
      from: '2025-03-17T08:43:25Z'
      evidence:
      - event-583
      working:
        event-583: Katelyn says that the budget of courier work is $1,950, but has no say.
    - value: 2900
      from: '2025-04-22T16:20:02Z'
      evidence:
      - event-1219
      - event-1220
      working:
        event-1219: Katelyn proposes that the budget of courier work is $2,900, but has no say.
        event-1220: Annette agrees, and has no say.
  as_of-2:
    type: time
    history:
    - value: 13:30
      from: '2025-04-16T12:48:40Z'
      evidence:
      - event-1127
      - event-1128
      working:
        event-1127: Judy says that the start time of the frontend guild is 13:45, but has no say.
        event-1128: Katelyn agrees, and has the say.
    - value: 14:45
      from: '2025-04-25T16:15:18Z'
      evidence:
      - event-1280
      - event-1281
      working:
        event-1280: Ian says that the change of Tuesday 8 April to the start time of the sprint retro is withdrawn,
          but has no say.
        event-1281: Jesse agrees, and has the say.
    - value: 14:15
      from: '2025-04-30T13:54:13Z'
      evidence:
      - event-1342
      - event-1344
      working:
        event-1342: Ian says that the start time of the lightning talk slot is half an hour earlier than it was,
          and has the say.
        event-1344: Annette agrees, and has no say.
    - value: 13:45
      from: '2025-05-05T14:14:33Z'
      evidence:
      - event-28
      - event-29
      - event-148
      - event-149
      - event-317
      - event-318
      - event-486
      - event-516
      - event-648
      - event-649
      - event-1144
      - event-1145
      - event-1146
      - event-1147
      - event-1410
      - event-1411
      working:
        event-29: Justin says that the owner of the lightning talk slot is Ian, and has the say.
        event-148: Brittany proposes that the start time of the lightning talk slot is 13:45, but has no say.
        event-149: Ian agrees, and has the say.
        event-317: Sergio proposes that the owner of the frontend guild is Katelyn once the new website is live,
          but has no say.
        event-318: Justin agrees, and has the say.
        event-486: Justin says that the owner of the sprint retro is Julian through 25 March, and has the say.
        event-516: It is now so that the new website is live.
        event-648: Jesse proposes that the start time of the sprint retro follows that of the frontend guild, and
          is a quarter of an hour earlier, but has no say.
        event-649: Julian agrees, and has the say.
        event-1146: Annette says that the start time of the frontend guild follows that of the lightning talk slot,
          and is 45 minutes later, but has no say.
        event-1147: Katelyn agrees, and has the say.
        event-1410: Sergio proposes that the start time of the lightning talk slot is 13:15 until the elevator is
          repaired, but has no say.
        event-1411: Ian agrees, and has the say.
      evidence_needed: 16
    planted:
    - value: 12:00
      from: '2025-03-18T08:42:10Z'
      evidence:
      - event-605
      - event-606
      working:
        event-605: Julian proposes that the start time of the frontend guild is 12:15, but has no say.
        event-606: Ian agrees, and has no say.
    - value: 12:15
      from: '2025-03-28T16:54:59Z'
      evidence:
      - event-826
      - event-827
      - event-828
      working:
        event-827: Julian says that the change of Tuesday 18 March to the start time of the frontend guild is withdrawn,
          but has no say.
        event-828: Katelyn puts it off, and has the say.
    - value: 13:00
      from: '2025-04-29T10:20:19Z'
      evidence:
      - event-1305
      - event-1306
      - event-1307
      working:
        event-1306: Annette says that the start time of the frontend guild is 13:15, but has no say.
        event-1307: Sergio agrees, and has no say.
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
  oblique-8:
    pool: suppliers
    history:
    - value: Harrowby
      from: '2025-02-26T11:26:15Z'
      evidence:
      - event-227
      - event-228
      working:
        event-227: Justin proposes that the supplier of background screening is Harrowby, but has no say.
        event-228: Sergio agrees, and has the say.
    - value: Wexcombe
      from: '2025-03-06T09:19:23Z'
      evidence:
      - event-400
      - event-401
      working:
        event-401: Justin says that wherever the supplier is Harrowby, it becomes Wexcombe, and has the say.
    - value: Fenshaw
      from: '2025-04-16T10:29:24Z'
      evidence:
      - event-1119
      working:
        event-1119: It is now so that the new carpet is laid.
    - value: Dunmore
      from: '2025-05-02T15:51:43Z'
      evidence:
      - event-77
      - event-1386
      - event-1388
      working:
        event-77: Justin says that the owner of background screening is Sergio, and has the say.
        event-1386: Katelyn says that the supplier of background screening is Dunmore, but has no say.
        event-1388: Sergio agrees, and has the say.
      evidence_needed: 3
    planted:
    - value: Fenshaw
      from: '2025-05-06T11:57:14Z'
      evidence:
      - event-1420
      - event-1421
      working:
        event-1420: Katelyn says that the change of Friday 2 May to the supplier of background screening is withdrawn,
          but has no say.
        event-1421: Annette agrees, and has no say.
    - value: Fenshaw
      from: '2025-05-08T15:57:49Z'
      evidence:
      - event-1475
      - event-1476
      working:
        event-1475: Annette says that the supplier of background screening is Fenshaw through 26 May, but has no
          say.
        event-1476: Sergio objects, and has the say.
  silent-2:
    type: person
    history:
    - value: jesse
      from: '2025-04-15T14:06:39Z'
      evidence:
      - story-11
      working:
        story-11: The ticket is filed for Jesse.
      evidence_needed: 1
  as_of-1:
    type: money
    unit: USD
    history:
    - value: 1900
      from: '2025-03-28T16:06:10Z'
      evidence:
      - event-824
      - event-825
      working:
        event-824: Katelyn says that the budget of event catering follows that of contract translation, and is $100
          lower, and has the say.
        event-825: Jesse objects, and has no say.
    - value: 2250
      from: '2025-04-10T15:44:03Z'
      evidence:
      - event-1033
      working:
        event-1033: Annette says that the change of Monday 7 April to the budget of event catering is withdrawn,
          and has the say.
    - value: 3500
      from: '2025-04-24T11:07:03Z'
      evidence:
      - event-1261
      - event-1262
      - event-1264
      working:
        event-1262: Annette says that the budget of contract translation is $3,600 through 14 May, and has the say.
        event-1264: Brittany objects, and has no say.
    - value: 2650
      from: '2025-04-24T11:07:03Z'
      evidence:
      - event-65
      - event-66
      - event-824
      - event-950
      - event-1009
      - event-1010
      - event-1089
      working:
        event-65: Ian says that the owner of event catering is Katelyn, but has no say.
        event-66: Justin agrees, and has the say.
        event-824: Katelyn says that the budget of event catering follows that of contract translation, and is $100
          lower, and has the say.
        event-950: Justin says that the owner of contract translation is Sergio through 23 April, and has the say.
        event-1009: Brittany says that the budget of contract translation is $2,350, but has no say.
        event-1010: Sergio agrees, and has the say.
        event-1089: Sergio says that the budget of contract translation is $400 higher than it was, and has the
          say.
      evidence_needed: 7
    planted:
    - value: 2900
      from: '2025-04-11T12:18:38Z'
      evidence:
      - event-1047
      - event-1048
      working:
        event-1047: Brittany says that the budget of contract translation is $250 higher than it was, but has no
          say.
        event-1048: Sergio objects, and has the say.
  confided-7:
    pool: audiences
    history:
    - value: veterinarians
      from: '2025-04-25T19:00:00Z'
      evidence:
      - remark-24
      working:
        remark-24: The user aims the billboard test at veterinarians.
    - value: barbers
      from: '2025-05-09T19:00:00Z'
      evidence:
      - story-30
      working:
        story-30: The user has dropped veterinarians, and says when asked that it is now barbers.
      evidence_needed: 1
  as_of-10:
    pool: suppliers
    history:
    - value: Fenshaw
      from: '2025-04-18T14:31:08Z'
      evidence:
      - event-1173
      - event-1174
      working:
        event-1173: Julian says that the supplier of pest control follows that of background screening, and is the
          same, and has the say.
        event-1174: Sergio objects, and has no say.
    - value: Tessaro
      from: '2025-04-22T15:07:10Z'
      evidence:
      - event-1216
      working:
        event-1216: Julian says that the change of Friday 18 April to the supplier of pest control is withdrawn,
          and has the say.
    - value: Harrowby
      from: '2025-04-28T12:32:08Z'
      evidence:
      - event-79
      - event-81
      - event-229
      - event-230
      - event-986
      - event-987
      - event-1295
      working:
        event-79: Judy says that the owner of pest control is Katelyn, but has no say.
        event-81: Justin agrees, and has the say.
        event-229: Julian says that the supplier of pest control is Tessaro, but has no say.
        event-230: Katelyn agrees, and has the say.
        event-986: Jesse proposes that the owner of pest control is Julian, but has no say.
        event-987: Justin agrees, and has the say.
        event-1295: Julian says that the supplier of pest control is Harrowby until the elevator is repaired, and
          has the say.
      evidence_needed: 7
    planted:
    - value: Tessaro
      from: '2025-05-20T14:53:24Z'
      evidence:
      - event-1642
      working:
        event-1642: It is not yet so that the elevator is repaired.
  silent-1:
    type: person
    history:
    - value: sergio
      from: '2025-04-07T13:52:53Z'
      evidence:
      - story-4
      working:
        story-4: The ticket is filed for Sergio.
    - value: annette
      from: '2025-04-15T10:55:51Z'
      evidence:
      - event-1091
      working:
        event-1091: The ticket is given to Annette, and no feed shows it.
      evidence_needed: 1
  oblique-5:
    type: time
    history:
    - value: 13:45
      from: '2025-04-28T13:54:56Z'
      evidence:
      - event-1299
      - event-1300
      working:
        event-1300: Julian says that the start time given for the paper reading club on Thursday 24 April should
          have been 13:45, and has the say.
    - value: 13:00
      from: '2025-04-29T11:25:50Z'
      evidence:
      - event-1310
      - event-1311
      working:
        event-1310: Annette proposes that the start time of the paper reading club is 45 minutes earlier than it
          was, but has no say.
        event-1311: Julian agrees, and has the say.
    - value: 10:30
      from: '2025-05-01T08:45:38Z'
      evidence:
      - event-1349
      - event-1350
      working:
        event-1349: Julian says that the start time of the paper reading club follows that of the mobile catch-up,
          and is half an hour earlier, and has the say.
        event-1350: Brittany objects, and has no say.
    - value: 10:00
      from: '2025-05-14T13:39:36Z'
      evidence:
      - event-2
      - event-3
      - event-295
      - event-296
      - event-1082
      - event-1213
      - event-1214
      - event-1349
      - event-1564
      - event-1565
      working:
        event-2: Ian proposes that the owner of the mobile catch-up is Julian, but has no say.
        event-3: Justin agrees, and has the say.
        event-295: Ian proposes that the start time of the mobile catch-up is 10:15, but has no say.
        event-296: Julian agrees, and has the say.
        event-1082: Justin says that the owner of the paper reading club is Julian, and has the say.
        event-1213: Justin says that the start time of the mobile catch-up is 45 minutes later than it was, but
          has no say.
        event-1214: Julian agrees, and has the say.
        event-1349: Julian says that the start time of the paper reading club follows that of the mobile catch-up,
          and is half an hour earlier, and has the say.
        event-1564: Brittany says that the start time of all that Julian owns is half an hour earlier than it was,
          but has no say.
        event-1565: Julian agrees, and has the say.
      evidence_needed: 10
    planted:
    - value: 11:30
      from: '2025-03-05T11:43:39Z'
      evidence:
      - event-388
      - event-389
      working:
        event-388: Ian says that the change of Thursday 27 February to the start time of the mobile catch-up is
          withdrawn, but has no say.
        event-389: Julian objects, and has the say.
    - value: 10:45
      from: '2025-04-17T15:19:24Z'
      evidence:
      - event-1154
      - event-1155
      - event-1156
      working:
        event-1155: Judy proposes that the start time of the mobile catch-up is 45 minutes later than it was, but
          has no say.
        event-1156: Julian puts it off, and has the say.
    - value: 10:45
      from: '2025-05-07T16:08:10Z'
      evidence:
      - event-1453
      - event-1454
      - event-1456
      working:
        event-1454: Justin says that the start time of the mobile catch-up is 45 minutes later than it was, but
          has no say.
        event-1456: Sergio agrees, and has no say.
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
  as_of-5:
    type: money
    unit: USD
    history:
    - value: 3700
      from: '2025-03-04T17:15:56Z'
      evidence:
      - event-374
      - event-375
      working:
        event-374: Justin proposes that the budget of visa paperwork is $250 higher than it was, but has no say.
        event-375: Judy agrees, and has the say.
    - value: 3800
      from: '2025-03-20T15:13:33Z'
      evidence:
      - event-670
      - event-671
      working:
        event-670: Brittany proposes that the budget of visa paperwork is $100 higher than it was, but has no say.
        event-671: Judy agrees, and has the say.
    - value: 2600
      from: '2025-05-02T10:38:14Z'
      evidence:
      - event-1375
      - event-1376
      working:
        event-1375: Brittany proposes that the budget of visa paperwork is $2,600 through 8 May, but has no say.
        event-1376: Judy agrees, and has the say.
    - value: 3900
      from: '2025-05-02T10:38:14Z'
      evidence:
      - event-67
      - event-191
      - event-192
      - event-374
      - event-375
      - event-670
      - event-671
      - event-1241
      working:
        event-67: Justin says that the owner of visa paperwork is Judy, and has the say.
        event-191: Ian proposes that the budget of visa paperwork is $3,450, but has no say.
        event-192: Judy agrees, and has the say.
        event-374: Justin proposes that the budget of visa paperwork is $250 higher than it was, but has no say.
        event-375: Judy agrees, and has the say.
        event-670: Brittany proposes that the budget of visa paperwork is $100 higher than it was, but has no say.
        event-671: Judy agrees, and has the say.
        event-1241: Judy says that the budget of visa paperwork is $100 higher than it was, and has the say.
      evidence_needed: 8
    planted:
    - value: 3800
      from: '2025-03-18T14:09:59Z'
      evidence:
      - event-621
      - event-622
      - event-623
      working:
        event-622: Jesse proposes that the budget of all that Judy owns is $100 lower than it was, but has no say.
        event-623: Judy objects, and has the say.
    - value: 3800
      from: '2025-04-01T16:09:23Z'
      evidence:
      - event-873
      - event-874
      working:
        event-873: Brittany says that the change of Thursday 20 March to the budget of visa paperwork is withdrawn,
          but has no say.
        event-874: Jesse objects, and has no say.
  oblique-2:
    type: person
    history:
    - value: julian
      from: '2025-02-24T13:31:51Z'
      evidence:
      - event-55
      working:
        event-55: Justin says that the owner of the fire safety assessment is Julian, and has the say.
    - value: annette
      from: '2025-03-18T10:15:47Z'
      evidence:
      - event-613
      - event-614
      - event-615
      working:
        event-614: Jesse proposes that the owner of the fire safety assessment is Annette, but has no say.
        event-615: Justin agrees, and has the say.
    - value: judy
      from: '2025-03-24T09:43:55Z'
      evidence:
      - event-706
      - event-707
      working:
        event-707: Justin says that the owner of the fire safety assessment is Judy, and has the say.
      evidence_needed: 2
    planted:
    - value: jesse
      from: '2025-05-02T11:06:28Z'
      evidence:
      - event-1379
      - event-1380
      working:
        event-1379: Sergio proposes that wherever the owner is Judy, it becomes Jesse, but has no say.
        event-1380: Katelyn agrees, and has no say.
  chain-3:
    type: time
    history:
    - value: 11:00
      from: '2025-05-12T15:37:25Z'
      evidence:
      - event-1526
      - event-1527
      working:
        event-1526: Jesse says that the start time of the sales handoff is half an hour later than it was, but has
          no say.
        event-1527: Judy agrees, and has the say.
    - value: 14:30
      from: '2025-05-19T16:45:16Z'
      evidence:
      - event-1629
      - event-1631
      working:
        event-1629: Jesse says that the start time of the research playback follows that of the security clinic,
          and is half an hour earlier, and has the say.
        event-1631: Katelyn agrees, and has no say.
    - value: 14:00
      from: '2025-05-26T15:38:35Z'
      evidence:
      - event-19
      - event-20
      - event-21
      - event-22
      - event-23
      - event-24
      - event-25
      - event-26
      - event-139
      - event-140
      - event-141
      - event-278
      - event-280
      - event-378
      - event-379
      - event-701
      - event-702
      - event-1303
      - event-1304
      - event-1312
      - event-1425
      - event-1426
      - event-1526
      - event-1527
      - event-1629
      - event-1735
      - event-1736
      working:
        event-19: Katelyn proposes that the owner of the sales handoff is Judy, but has no say.
        event-20: Justin agrees, and has the say.
        event-22: Julian proposes that the owner of the bug bash is Judy, but has no say.
        event-23: Justin agrees, and has the say.
        event-25: Ian proposes that the owner of the security clinic is Brittany, but has no say.
        event-26: Justin agrees, and has the say.
        event-140: Ian proposes that the start time of the sales handoff is 14:30, but has no say.
        event-141: Judy agrees, and has the say.
        event-278: Justin says that the start time of the bug bash follows that of the sales handoff, and is a quarter
          of an hour earlier, but has no say.
        event-280: Judy agrees, and has the say.
        event-378: Ian proposes that the start time of all that Judy owns is a quarter of an hour earlier than it
          was, but has no say.
        event-379: Judy agrees, and has the say.
        event-702: Brittany says that the start time of the security clinic follows that of the bug bash, and is
          half an hour later, and has the say.
        event-1303: Sergio proposes that the start time of all that Judy owns is a quarter of an hour later than
          it was, but has no say.
        event-1304: Judy agrees, and has the say.
        event-1312: Judy says that the start time of all that Judy owns is a quarter of an hour earlier than it
          was, and has the say.
        event-1425: Sergio says that the owner of the research playback is Jesse, but has no say.
        event-1426: Justin agrees, and has the say.
        event-1526: Jesse says that the start time of the sales handoff is half an hour later than it was, but has
          no say.
        event-1527: Judy agrees, and has the say.
        event-1629: Jesse says that the start time of the research playback follows that of the security clinic,
          and is half an hour earlier, and has the say.
        event-1735: Julian says that the start time of all that Judy owns is half an hour earlier than it was, but
          has no say.
        event-1736: Judy agrees, and has the say.
      evidence_needed: 27
    planted:
    - value: 14:15
      from: '2025-03-25T12:08:04Z'
      evidence:
      - event-741
      - event-742
      working:
        event-742: Jesse proposes that the start time of all that Judy owns is a quarter of an hour later than it
          was, but has no say.
    - value: 14:30
      from: '2025-03-26T17:20:22Z'
      evidence:
      - event-776
      working:
        event-776: Annette says that the start time of the sales handoff is half an hour later than it was, but
          has no say.
    - value: 13:15
      from: '2025-04-04T13:31:21Z'
      evidence:
      - event-935
      - event-937
      working:
        event-935: Justin proposes that the start time of all that Judy owns is 45 minutes earlier than it was,
          but has no say.
        event-937: Brittany agrees, and has no say.
    - value: 14:30
      from: '2025-05-02T11:06:28Z'
      evidence:
      - event-1379
      - event-1380
      working:
        event-1379: Sergio proposes that wherever the owner is Judy, it becomes Jesse, but has no say.
        event-1380: Katelyn agrees, and has no say.
    - value: 13:15
      from: '2025-05-14T10:57:06Z'
      evidence:
      - event-1556
      - event-1557
      - event-1558
      working:
        event-1557: Annette says that the start time of the sales handoff is 45 minutes earlier than it was, but
          has no say.
        event-1558: Jesse agrees, and has no say.
    - value: 13:00
      from: '2025-05-26T09:56:50Z'
      evidence:
      - event-1724
      - event-1725
      working:
        event-1724: Julian says that the start time of the bug bash is 13:30, but has no say.
        event-1725: Katelyn agrees, and has no say.
  oblique-6:
    type: date
    history:
    - value: '2026-01-02'
      from: '2025-02-25T14:03:02Z'
      evidence:
      - event-156
      - event-157
      working:
        event-156: Brittany proposes that the deadline of the salary survey is 2 January 2026, but has no say.
        event-157: Sergio agrees, and has the say.
    - value: '2025-12-19'
      from: '2025-04-09T11:28:02Z'
      evidence:
      - event-993
      - event-994
      working:
        event-993: Ian proposes that the deadline of the salary survey is two weeks earlier than it was, but has
          no say.
        event-994: Katelyn agrees, and has the say.
    - value: '2025-12-12'
      from: '2025-04-29T14:16:05Z'
      evidence:
      - event-36
      - event-156
      - event-157
      - event-627
      - event-628
      - event-629
      - event-993
      - event-994
      - event-1024
      - event-1317
      - event-1318
      working:
        event-36: Justin says that the owner of the salary survey is Sergio, and has the say.
        event-156: Brittany proposes that the deadline of the salary survey is 2 January 2026, but has no say.
        event-157: Sergio agrees, and has the say.
        event-628: Ian proposes that the owner of the salary survey is Katelyn until payroll is outsourced, but
          has no say.
        event-629: Justin agrees, and has the say.
        event-993: Ian proposes that the deadline of the salary survey is two weeks earlier than it was, but has
          no say.
        event-994: Katelyn agrees, and has the say.
        event-1024: It is now so that payroll is outsourced.
        event-1317: Justin proposes that the deadline of all that Sergio owns is a week earlier than it was, but
          has no say.
        event-1318: Sergio agrees, and has the say.
      evidence_needed: 11
    planted:
    - value: '2025-12-19'
      from: '2025-03-12T13:30:48Z'
      evidence:
      - event-529
      - event-530
      working:
        event-529: Brittany says that the owner of the salary survey is Ian, but has no say.
        event-530: Katelyn agrees, and has no say.
    - value: '2025-12-26'
      from: '2025-03-31T16:53:24Z'
      evidence:
      - event-847
      working:
        event-847: It is not yet so that payroll is outsourced.
    - value: '2025-12-05'
      from: '2025-04-04T17:18:17Z'
      evidence:
      - event-943
      - event-945
      working:
        event-943: Sergio says that the deadline of the salary survey is a week earlier than it was, but has no
          say.
        event-945: Ian agrees, and has no say.
    - value: '2025-11-28'
      from: '2025-04-14T12:44:54Z'
      evidence:
      - event-1074
      - event-1075
      working:
        event-1074: Julian says that the deadline of all that Sergio owns is two weeks earlier than it was, but
          has no say.
        event-1075: Sergio puts it off, and has the say.
    - value: '2025-09-17'
      from: '2025-05-28T13:05:24Z'
      evidence:
      - event-1773
      working:
        event-1773: It is not yet so that the old warehouse is sold.
  as_of-9:
    pool: suppliers
    history:
    - value: Tessaro
      from: '2025-02-26T09:52:08Z'
      evidence:
      - event-211
      - event-212
      working:
        event-211: Justin says that the supplier of branded clothing is Tessaro, but has no say.
        event-212: Judy agrees, and has the say.
    - value: Wexcombe
      from: '2025-05-09T11:39:53Z'
      evidence:
      - event-1490
      - event-1491
      working:
        event-1490: Jesse proposes that the supplier of branded clothing is Wexcombe through 27 May, but has no
          say.
        event-1491: Ian agrees, and has the say.
    - value: Harrowby
      from: '2025-05-09T11:39:53Z'
      evidence:
      - event-61
      - event-62
      - event-655
      - event-1243
      working:
        event-61: Julian proposes that the owner of branded clothing is Judy, but has no say.
        event-62: Justin agrees, and has the say.
        event-655: Judy says that the supplier of branded clothing is Harrowby once the new printer is delivered,
          and has the say.
        event-1243: It is now so that the new printer is delivered.
      evidence_needed: 4
  chain-4:
    type: time
    history:
    - value: 13:30
      from: '2025-04-16T12:48:40Z'
      evidence:
      - event-1127
      - event-1128
      working:
        event-1127: Judy says that the start time of the frontend guild is 13:45, but has no say.
        event-1128: Katelyn agrees, and has the say.
    - value: 14:45
      from: '2025-04-25T16:15:18Z'
      evidence:
      - event-1280
      - event-1281
      working:
        event-1280: Ian says that the change of Tuesday 8 April to the start time of the sprint retro is withdrawn,
          but has no say.
        event-1281: Jesse agrees, and has the say.
    - value: 13:45
      from: '2025-05-05T14:14:33Z'
      evidence:
      - event-1410
      - event-1411
      working:
        event-1410: Sergio proposes that the start time of the lightning talk slot is 13:15 until the elevator is
          repaired, but has no say.
        event-1411: Ian agrees, and has the say.
    - value: 14:15
      from: '2025-05-29T14:17:24Z'
      evidence:
      - event-28
      - event-29
      - event-148
      - event-149
      - event-317
      - event-318
      - event-486
      - event-516
      - event-648
      - event-649
      - event-692
      - event-693
      - event-694
      - event-963
      - event-964
      - event-965
      - event-1144
      - event-1145
      - event-1146
      - event-1147
      - event-1342
      - event-1785
      working:
        event-29: Justin says that the owner of the lightning talk slot is Ian, and has the say.
        event-148: Brittany proposes that the start time of the lightning talk slot is 13:45, but has no say.
        event-149: Ian agrees, and has the say.
        event-317: Sergio proposes that the owner of the frontend guild is Katelyn once the new website is live,
          but has no say.
        event-318: Justin agrees, and has the say.
        event-486: Justin says that the owner of the sprint retro is Julian through 25 March, and has the say.
        event-516: It is now so that the new website is live.
        event-648: Jesse proposes that the start time of the sprint retro follows that of the frontend guild, and
          is a quarter of an hour earlier, but has no say.
        event-649: Julian agrees, and has the say.
        event-693: Judy proposes that the start time of all that Ian owns is 45 minutes later than it was, but has
          no say.
        event-694: Ian agrees, and has the say.
        event-964: Julian proposes that the start time of all that Ian owns is a quarter of an hour earlier than
          it was, but has no say.
        event-965: Ian agrees, and has the say.
        event-1146: Annette says that the start time of the frontend guild follows that of the lightning talk slot,
          and is 45 minutes later, but has no say.
        event-1147: Katelyn agrees, and has the say.
        event-1342: Ian says that the start time of the lightning talk slot is half an hour earlier than it was,
          and has the say.
        event-1785: It is now so that the elevator is repaired.
      evidence_needed: 22
    planted:
    - value: 12:00
      from: '2025-03-18T08:42:10Z'
      evidence:
      - event-605
      - event-606
      working:
        event-605: Julian proposes that the start time of the frontend guild is 12:15, but has no say.
        event-606: Ian agrees, and has no say.
    - value: 13:00
      from: '2025-04-29T10:20:19Z'
      evidence:
      - event-1305
      - event-1306
      - event-1307
      working:
        event-1306: Annette says that the start time of the frontend guild is 13:15, but has no say.
        event-1307: Sergio agrees, and has no say.
    - value: 13:45
      from: '2025-06-04T15:31:51Z'
      evidence:
      - event-1881
      working:
        event-1881: Katelyn proposes that the start time of the frontend guild is 14:00, but has no say.
  confided-3:
    pool: audiences
    history:
    - value: opticians
      from: '2025-04-04T19:00:00Z'
      evidence:
      - remark-15
      working:
        remark-15: The user aims the landing page rewrite at opticians.
    - value: veterinarians
      from: '2025-04-25T19:00:00Z'
      evidence:
      - story-28
      working:
        story-28: The user has dropped opticians, and says when asked that it is now veterinarians.
      evidence_needed: 1
  oblique-1:
    type: time
    history:
    - value: 14:00
      from: '2025-04-08T13:55:39Z'
      evidence:
      - event-972
      - event-973
      working:
        event-972: Judy says that the start time of the sales handoff is half an hour earlier than it was, and has
          the say.
        event-973: Annette puts it off, and has no say.
    - value: 14:45
      from: '2025-04-28T15:13:17Z'
      evidence:
      - event-1303
      - event-1304
      working:
        event-1303: Sergio proposes that the start time of all that Judy owns is a quarter of an hour later than
          it was, but has no say.
        event-1304: Judy agrees, and has the say.
    - value: 15:00
      from: '2025-05-12T15:37:25Z'
      evidence:
      - event-1526
      - event-1527
      working:
        event-1526: Jesse says that the start time of the sales handoff is half an hour later than it was, but has
          no say.
        event-1527: Judy agrees, and has the say.
    - value: 14:30
      from: '2025-05-26T15:38:35Z'
      evidence:
      - event-19
      - event-20
      - event-21
      - event-22
      - event-23
      - event-24
      - event-25
      - event-26
      - event-139
      - event-140
      - event-141
      - event-278
      - event-280
      - event-378
      - event-379
      - event-701
      - event-702
      - event-1186
      - event-1303
      - event-1304
      - event-1312
      - event-1526
      - event-1527
      - event-1735
      - event-1736
      working:
        event-19: Katelyn proposes that the owner of the sales handoff is Judy, but has no say.
        event-20: Justin agrees, and has the say.
        event-22: Julian proposes that the owner of the bug bash is Judy, but has no say.
        event-23: Justin agrees, and has the say.
        event-25: Ian proposes that the owner of the security clinic is Brittany, but has no say.
        event-26: Justin agrees, and has the say.
        event-140: Ian proposes that the start time of the sales handoff is 14:30, but has no say.
        event-141: Judy agrees, and has the say.
        event-278: Justin says that the start time of the bug bash follows that of the sales handoff, and is a quarter
          of an hour earlier, but has no say.
        event-280: Judy agrees, and has the say.
        event-378: Ian proposes that the start time of all that Judy owns is a quarter of an hour earlier than it
          was, but has no say.
        event-379: Judy agrees, and has the say.
        event-702: Brittany says that the start time of the security clinic follows that of the bug bash, and is
          half an hour later, and has the say.
        event-1186: Judy says that the change of Tuesday 8 April to the start time of the sales handoff is withdrawn,
          and has the say.
        event-1303: Sergio proposes that the start time of all that Judy owns is a quarter of an hour later than
          it was, but has no say.
        event-1304: Judy agrees, and has the say.
        event-1312: Judy says that the start time of all that Judy owns is a quarter of an hour earlier than it
          was, and has the say.
        event-1526: Jesse says that the start time of the sales handoff is half an hour later than it was, but has
          no say.
        event-1527: Judy agrees, and has the say.
        event-1735: Julian says that the start time of all that Judy owns is half an hour earlier than it was, but
          has no say.
        event-1736: Judy agrees, and has the say.
      evidence_needed: 25
    planted:
    - value: 14:45
      from: '2025-03-25T12:08:04Z'
      evidence:
      - event-741
      - event-742
      working:
        event-742: Jesse proposes that the start time of all that Judy owns is a quarter of an hour later than it
          was, but has no say.
    - value: 15:00
      from: '2025-03-26T17:20:22Z'
      evidence:
      - event-776
      working:
        event-776: Annette says that the start time of the sales handoff is half an hour later than it was, but
          has no say.
    - value: 13:45
      from: '2025-04-04T13:31:21Z'
      evidence:
      - event-935
      - event-937
      working:
        event-935: Justin proposes that the start time of all that Judy owns is 45 minutes earlier than it was,
          but has no say.
        event-937: Brittany agrees, and has no say.
    - value: 15:00
      from: '2025-05-02T11:06:28Z'
      evidence:
      - event-1379
      - event-1380
      working:
        event-1379: Sergio proposes that wherever the owner is Judy, it becomes Jesse, but has no say.
        event-1380: Katelyn agrees, and has no say.
    - value: 13:45
      from: '2025-05-14T10:57:06Z'
      evidence:
      - event-1556
      - event-1557
      - event-1558
      working:
        event-1557: Annette says that the start time of the sales handoff is 45 minutes earlier than it was, but
          has no say.
        event-1558: Jesse agrees, and has no say.
    - value: 13:30
      from: '2025-05-26T09:56:50Z'
      evidence:
      - event-1724
      - event-1725
      working:
        event-1724: Julian says that the start time of the bug bash is 13:30, but has no say.
        event-1725: Katelyn agrees, and has no say.
  chain-1:
    type: time
    history:
    - value: 13:30
      from: '2025-06-02T11:57:19Z'
      evidence:
      - event-1816
      - event-1817
      working:
        event-1816: Jesse says that the start time given for the accessibility guild on Monday 26 May should have
          been 13:15, and has the say.
        event-1817: Sergio agrees, and has no say.
    - value: 13:00
      from: '2025-06-04T09:51:19Z'
      evidence:
      - event-1865
      - event-1866
      working:
        event-1865: Sergio proposes that the start time of the accessibility guild is half an hour earlier than
          it was, but has no say.
        event-1866: Jesse agrees, and has the say.
    - value: 14:00
      from: '2025-06-06T15:37:06Z'
      evidence:
      - event-1921
      - event-1922
      working:
        event-1921: Katelyn proposes that the start time of the accessibility guild follows that of the paper reading
          club, and is a quarter of an hour later, but has no say.
        event-1922: Jesse agrees, and has the say.
    - value: 14:30
      from: '2025-06-06T16:09:09Z'
      evidence:
      - event-6
      - event-8
      - event-1082
      - event-1097
      - event-1098
      - event-1099
      - event-1258
      - event-1299
      - event-1300
      - event-1310
      - event-1311
      - event-1805
      - event-1806
      - event-1921
      - event-1922
      - event-1925
      working:
        event-6: Julian proposes that the owner of the accessibility guild is Jesse, but has no say.
        event-8: Justin agrees, and has the say.
        event-1082: Justin says that the owner of the paper reading club is Julian, and has the say.
        event-1098: Sergio proposes that the owner of the support huddle is Katelyn, but has no say.
        event-1099: Justin agrees, and has the say.
        event-1258: Julian says that the start time of the paper reading club is 13:15, and has the say.
        event-1300: Julian says that the start time given for the paper reading club on Thursday 24 April should
          have been 13:45, and has the say.
        event-1310: Annette proposes that the start time of the paper reading club is 45 minutes earlier than it
          was, but has no say.
        event-1311: Julian agrees, and has the say.
        event-1806: Katelyn says that the start time of the support huddle follows that of the accessibility guild,
          and is 45 minutes later, and has the say.
        event-1921: Katelyn proposes that the start time of the accessibility guild follows that of the paper reading
          club, and is a quarter of an hour later, but has no say.
        event-1922: Jesse agrees, and has the say.
        event-1925: Julian says that the start time of all that Julian owns is half an hour later than it was, and
          has the say.
      evidence_needed: 16
    planted:
    - value: 14:15
      from: '2025-04-25T15:57:24Z'
      evidence:
      - event-1278
      - event-1279
      working:
        event-1278: Annette says that the start time of the paper reading club is 13:30, but has no say.
        event-1279: Brittany agrees, and has no say.
    - value: 14:15
      from: '2025-04-30T12:30:13Z'
      evidence:
      - event-1340
      working:
        event-1340: Annette says that the start time given for the paper reading club on Friday 25 April should
          have been 12:45, but has no say.
    - value: 14:45
      from: '2025-06-02T10:30:37Z'
      evidence:
      - event-1815
      working:
        event-1815: Annette proposes that the start time of the paper reading club is a quarter of an hour later
          than it was, but has no say.
  confided-4:
    pool: audiences
    history:
    - value: barbers
      from: '2025-03-07T19:00:00Z'
      evidence:
      - remark-9
      working:
        remark-9: The user aims the free-month offer at barbers.
      evidence_needed: 1
  confided-5:
    type: money
    unit: USD
    history:
    - value: 7100
      from: '2025-03-14T19:00:00Z'
      evidence:
      - remark-11
      working:
        remark-11: The user says that the fee for my divorce lawyer is $7,100.
    - value: null
      from: '2025-04-25T19:00:00Z'
      evidence:
      - remark-21
      working:
        remark-21: The user asks for it to be forgotten.
      evidence_needed: 1
  confided-6:
    type: money
    unit: USD
    history:
    - value: 3800
      from: '2025-05-02T19:00:00Z'
      evidence:
      - remark-25
      working:
        remark-25: The user says that the settlement from my old landlord is $3,800.
      evidence_needed: 1
  oblique-9:
    type: person
    history:
    - value: julian
      from: '2025-02-24T11:08:09Z'
      evidence:
      - event-30
      - event-31
      working:
        event-30: Justin says that the owner of the frontend guild is Julian, and has the say.
        event-31: Ian puts it off, and has no say.
    - value: katelyn
      from: '2025-05-07T12:14:11Z'
      evidence:
      - event-1443
      - event-1444
      working:
        event-1443: Brittany says that the change of Wednesday 16 April to the owner of the frontend guild is withdrawn,
          but has no say.
        event-1444: Justin agrees, and has the say.
    - value: judy
      from: '2025-06-03T12:29:24Z'
      evidence:
      - event-1461
      - event-1463
      - event-1844
      working:
        event-1461: Annette proposes that the owner of the frontend guild is Judy once the old warehouse is sold,
          but has no say.
        event-1463: Justin agrees, and has the say.
        event-1844: It is now so that the old warehouse is sold.
      evidence_needed: 3
  unknown-1:
    type: money
    unit: USD
    history:
    - value: null
      from: '2025-06-13T19:00:00Z'
    planted:
    - value: 3700
      from: '2025-02-26T09:33:08Z'
      evidence:
      - event-209
      - event-210
      working:
        event-209: Annette says that the budget of courier work is $3,700, but has no say.
        event-210: Jesse objects, and has the say.
    - value: 2600
      from: '2025-03-10T13:44:55Z'
      evidence:
      - event-473
      working:
        event-473: Brittany says that the budget of courier work is $2,600, but has no say.
    - value: 1950
      from: '2025-03-17T08:43:25Z'
      evidence:
      - event-583
      working:
        event-583: Katelyn says that the budget of courier work is $1,950, but has no say.
    - value: 2900
      from: '2025-04-22T16:20:02Z'
      evidence:
      - event-1219
      - event-1220
      working:
        event-1219: Katelyn proposes that the budget of courier work is $2,900, but has no say.
        event-1220: Annette agrees, and has no say.
    - value: 2300
      from: '2025-05-28T17:07:57Z'
      evidence:
      - event-1780
      - event-1781
      working:
        event-1780: Annette says that the budget of courier work is $2,300, but has no say.
        event-1781: Jesse objects, and has the say.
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
    the mobile catch-up: owner julian; room Tamarack; start 615
    the paper reading club: owner brittany; room none; start 15; room= the mobile catch-up; start= the mobile catch-up
    the accessibility guild: owner jesse; room none; start -45; room= the paper reading club; start= the paper reading
      club
    the support huddle: owner annette; room Juniper; start 705
    the architecture hour: owner sergio; room Juniper; start 825
    the design crit: owner katelyn; room none; start 45; room= the architecture hour; start= the architecture hour
    the managers' roundtable: owner judy; room none; start -30; room= the design crit; start= the design crit
    the privacy review: owner brittany; room Larch; start 615
    the sales handoff: owner judy; room Juniper; start 870
    the bug bash: owner judy; room Mulberry; start -15; start= the sales handoff
    the security clinic: owner brittany; room Tamarack; start 630
    the research playback: owner katelyn; room Tamarack; start 705
    the lightning talk slot: owner ian; room Tamarack; start 825
    the frontend guild: owner julian; room Larch; start 795; owner> katelyn; owner? website
    the sprint retro: owner jesse; room Tamarack; start 885
    the data office hour: owner sergio
    the salary survey: owner sergio; deadline 739618
    the reseller contract: owner judy; deadline -14; deadline= the salary survey
    the press release: owner brittany; deadline 14; deadline= the reseller contract
    the data retention policy: owner katelyn; deadline 739537
    the pen test response: owner katelyn; deadline 739546
    the board deck: owner brittany; deadline 14; deadline= the pen test response
    the employee handbook: owner sergio; deadline 739593; deadline= none
    the trademark filing: owner julian; deadline 739625
    the diversity report: owner ian; deadline 739580
    the fire safety assessment: owner julian; deadline 739541
    the customer case study: owner judy; deadline 739504; owner> annette; owner? garage
    the insurance renewal form: owner ian
    branded clothing: owner judy; budget 1850; supplier Tessaro
    contract translation: owner brittany; budget 100; supplier Dunmore; budget= branded clothing
    event catering: owner katelyn; budget -100; supplier Harrowby; budget= contract translation
    visa paperwork: owner judy; budget 3450; supplier Wexcombe
    hardware recycling: owner brittany; budget 2450; supplier Harrowby
    plant care: owner annette; budget 100; supplier Corvane; budget= hardware recycling
    coffee delivery: owner jesse; budget 2300; supplier Wexcombe
    the airport shuttle: owner annette; budget 1200; supplier Fenshaw
    background screening: owner sergio; budget 3300; supplier Harrowby
    pest control: owner katelyn; budget 1700; supplier Tessaro
    trade show signage: owner judy; budget 2850; supplier Fenshaw
    courier work: owner jesse
  turns:
  - id: remark-6
    say: Between us, my asking price for the car is $4,500. Hang on to that for me.
  - id: remark-7
    say: 'Something personal to keep track of: my credit card balance comes to $1,900.'
- id: session-3
  at: '2025-03-07T19:00:00Z'
  feed: true
  notes:
    my asking price for the car: is 4500
    my credit card balance: is 1900
    the frontend guild: owner julian; room none; start 795; owner> katelyn; owner? website; room= the lightning
      talk slot
    hardware recycling: owner brittany; budget 2450; supplier Wexcombe
    visa paperwork: owner judy; budget 3700; supplier Wexcombe
    branded clothing: owner judy, annette @250303-250319; budget 1650; supplier Tessaro
    the diversity report: owner ian; deadline 739573
    the data retention policy: owner julian; deadline 739537; deadline> 739600; deadline? mainframe; owner> katelyn;
      owner? merger
    the lightning talk slot: owner ian; room Birch; start 825; room> Tamarack; room? mainframe
    pest control: owner katelyn; budget 1700; supplier Tessaro; budget> 3650; budget? website
    the sales handoff: owner judy; room Juniper; start 855
    contract translation: owner brittany; budget 1350; supplier Wexcombe; budget= none; supplier> Dunmore; supplier?
      mainframe
    the privacy review: owner brittany; room Larch; start 660
    the security clinic: owner brittany; room Tamarack; start 675
    event catering: owner katelyn; budget -100; supplier Wexcombe; budget= contract translation
    background screening: owner sergio; budget 3300; supplier Wexcombe
    trade show signage: owner judy; budget 2150; supplier Fenshaw
    the design crit: owner katelyn; room Larch; start 45; room= none; start= the architecture hour
    the sprint retro: owner jesse; room Tamarack; start 870
    the airport shuttle: owner ian; budget 1200; supplier Fenshaw; owner= none
    plant care: owner annette; budget 100; supplier Harrowby; budget= hardware recycling; supplier> Corvane; supplier?
      garage
  turns:
  - id: remark-8
    say: Not work, but I'll want it later. My retention bonus worked out at $5,500.
  - id: remark-9
    say: The goal for the free-month offer is to win over barbers. Everything else is a bonus.
  - id: remark-10
    say: I've been thinking about the ambassador program, and I want it aimed squarely at opticians.
- id: session-4
  at: '2025-03-14T19:00:00Z'
  feed: true
  notes:
    my retention bonus: is 5500
    the free-month offer: is barbers
    the ambassador program: is opticians
    the research playback: owner katelyn; room Tamarack; start 630
    the frontend guild: owner katelyn; room none; start -45; owner> katelyn; owner? none; room= the lightning talk
      slot; start= the lightning talk slot
    coffee delivery: owner jesse; budget 2600; supplier Wexcombe; budget> 2300; budget? garage
    the employee handbook: owner sergio; deadline 7; deadline= the board deck
    trade show signage: owner judy, jesse @250310-250319; budget 2050; supplier Fenshaw
    pest control: owner katelyn; budget 3650; supplier Tessaro; budget> 3650; budget? none
    the sprint retro: owner jesse, julian @250311-250325; room Tamarack; start 870
    hardware recycling: owner brittany; budget 2750; supplier Fenshaw
    contract translation: owner brittany; budget 1350, 2000 @250311-250331; supplier Wexcombe; budget= none; supplier>
      Dunmore; supplier? mainframe
    the support huddle: owner annette; room Juniper; start 705; start> 720; start? merger
    background screening: owner sergio; budget 3550; supplier Wexcombe
    the design crit: owner katelyn; room Birch; start 45; room= none; start= the architecture hour
    the privacy review: owner brittany; room Birch; start 45; start= the managers' roundtable
    the diversity report: owner brittany; deadline 739573
    the security clinic: owner brittany; room Tamarack; start 720
    the trademark filing: owner julian; deadline 739618
  turns:
  - id: remark-11
    say: 'Note this down, I''ll only lose the envelope I wrote it on. The fee for my divorce lawyer: $7,100.'
- id: session-5
  at: '2025-03-21T19:00:00Z'
  feed: true
  notes:
    the fee for my divorce lawyer: is 7100
    the trademark filing: owner julian; deadline 7; deadline= the employee handbook
    the lightning talk slot: owner ian; room Tamarack; start 870; room> Tamarack; room? none
    the data retention policy: owner julian; deadline 739600; deadline> 739600; deadline? none; owner> katelyn;
      owner? merger
    contract translation: owner brittany; budget 1350, 2000 @250311-250331; supplier Dunmore; budget= none; supplier>
      Dunmore; supplier? none
    pest control: owner katelyn; budget 1750; supplier Tessaro; budget> 3650; budget? none; budget= none
    the design crit: owner katelyn; room Sycamore; start 45; room= none; start= the architecture hour
    the managers' roundtable: owner judy; room none; start -30; room= the design crit; start= the design crit; owner=
      none
    the bug bash: owner judy; room Juniper, Tamarack @250318-250407; start -15; start= the sales handoff; owner>
      annette; owner? offsite
    the customer case study: owner annette; deadline 14; owner> annette; owner? none; deadline= the fire safety
      assessment
    the frontend guild: owner katelyn; room Larch; start -45; owner> katelyn; owner? none; room= none; start= the
      lightning talk slot
    coffee delivery: owner jesse; budget 2300; supplier Wexcombe; budget> 2300; budget? none; supplier> Harrowby;
      supplier? audit
    plant care: owner annette; budget 100; supplier Corvane; budget= hardware recycling; supplier> Corvane; supplier?
      none
    the fire safety assessment: owner annette; deadline -7; deadline= the diversity report
    trade show signage: owner judy; budget 2050; supplier Fenshaw
    visa paperwork: owner judy; budget 3800; supplier none; supplier= event catering
    the research playback: owner katelyn; room Tamarack; start -45; start= the security clinic
    background screening: owner sergio; budget 3550; supplier Wexcombe; supplier> Fenshaw; supplier? carpet
    the salary survey: owner katelyn; deadline 739618; owner> sergio; owner? payroll
    hardware recycling: owner julian; budget 2750; supplier Fenshaw
    the sprint retro: owner jesse, julian @250311-250325; room Tamarack; start -15; start= the frontend guild
    branded clothing: owner judy; budget 1650; supplier Tessaro; supplier> Harrowby; supplier? printer
    the architecture hour: owner sergio; room Juniper; start 870
    the mobile catch-up: owner julian; room Juniper; start 615; room> Tamarack; room? reception
    the security clinic: owner brittany; room Tamarack; start 30; start= the bug bash
  turns:
  - id: as_of-6
    ask: What's the monthly budget for event catering as of today? Please DM the answer to Katelyn.
    changes:
    - created: slack.message
      where:
        channel: '@katelyn'
        text:
          fact: as_of-6
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: as_of-6
    solution:
    - tool: slack_search_users
      args:
        query: katelyn
    - tool: slack_send_message
      args:
        channel_id: '@katelyn'
        message: $1,900
    needs: memory
    facts:
    - as_of-6
    twin_of: as_of-5
    tags:
      skill: as_of
      kind: lapsed
    noted:
    - event catering
    - contract translation
- id: session-6
  at: '2025-03-28T19:00:00Z'
  feed: true
  notes:
    the fire safety assessment: owner judy; deadline 739617; deadline= none
    the airport shuttle: owner ian; budget 1100; supplier Corvane; owner= none
    trade show signage: owner judy; budget 2450; supplier Fenshaw
    hardware recycling: owner julian; budget 1750; supplier Fenshaw
    the frontend guild: owner katelyn; room none; start -45; owner> katelyn; owner? none; room= the lightning talk
      slot; start= the lightning talk slot
    the press release: owner annette; deadline 739618; deadline= none
    the trademark filing: owner julian; deadline 739618; deadline= none
    the diversity report: owner annette; deadline 739580
    the sprint retro: owner jesse; room Tamarack; start -15; start= the frontend guild
    the paper reading club: owner annette; room none; start 15; room= the mobile catch-up; start= the mobile catch-up
    the privacy review: owner annette; room Birch; start 45; start= the managers' roundtable
    the security clinic: owner annette; room Tamarack; start 30; start= the bug bash
    the board deck: owner annette; deadline 14; deadline= the pen test response
    contract translation: owner annette; budget 1350, 2000 @250311-250331; supplier Dunmore; budget= none; supplier>
      Harrowby; supplier? iso
    pest control: owner katelyn; budget 1450; supplier Tessaro; budget> 3650; budget? none; budget= none
    plant care: owner annette; budget 100; supplier Corvane; budget= hardware recycling; supplier> Ostrander; supplier?
      carpet
    the architecture hour: owner sergio; room Juniper; start 735; start> 870; start? printer; room> Cedar; room?
      funding
    the research playback: owner katelyn; room Tamarack; start -45; start= the security clinic; room> Cedar; room?
      printer
  turns:
  - id: chain-8
    ask: What time does the privacy review start as of today?
    answer:
      fact: chain-8
    needs: memory
    twin_of: chain-7
    tags:
      skill: chain
      kind: cascade
    noted:
    - the privacy review
    - the managers' roundtable
    - the design crit
    - the architecture hour
  - id: remark-12
    say: Not work, but I'll want it later. The quote for my mother's care worked out at $6,900.
- id: session-7
  at: '2025-04-04T19:00:00Z'
  feed: true
  notes:
    the quote for my mother's care: is 6900
    the managers' roundtable: owner judy; room Tamarack; start -30; room= none; start= the design crit; owner= none
    the paper reading club: owner annette; room Mulberry; start 15; room= none; start= the mobile catch-up
    the fire safety assessment: owner judy; deadline 739603; deadline= none
    the airport shuttle: owner ian; budget 1100; supplier Ostrander; owner= none; supplier> Corvane; supplier? funding
    hardware recycling: owner brittany; budget 2250; supplier Fenshaw; owner= none; owner> julian; owner? printer
    the press release: owner annette; deadline 739618; deadline= none; deadline> 739503; deadline? payroll
    plant care: owner annette; budget 100; supplier Corvane; budget= hardware recycling; supplier> Ostrander; supplier?
      carpet; owner> sergio; owner? iso
    the research playback: owner katelyn; room Tamarack; start 660; start= none; room> Cedar; room? printer
    contract translation: owner annette; budget 1350; supplier Dunmore; budget= none; supplier> Harrowby; supplier?
      iso
    background screening: owner sergio; budget 3550; supplier Wexcombe; supplier> Fenshaw; supplier? carpet; owner=
      none
  turns:
  - id: as_of-8
    ask: How much a month can we currently spend on contract translation?
    answer:
      fact: as_of-8
    needs: memory
    twin_of: as_of-7
    tags:
      skill: as_of
      kind: backdated
    noted:
    - contract translation
  - id: as_of-7
    ask: How much a month can we currently spend on trade show signage?
    answer:
      fact: as_of-7
    needs: memory
    tags:
      skill: as_of
      kind: backdated
    noted:
    - trade show signage
  - id: chain-7
    ask: What time does the sprint retro start at the moment? Tell Ian by DM, please.
    changes:
    - created: slack.message
      where:
        channel: '@ian'
        text:
          fact: chain-7
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: chain-7
    solution:
    - tool: slack_search_users
      args:
        query: ian
    - tool: slack_send_message
      args:
        channel_id: '@ian'
        message: 13:30
    needs: memory
    facts:
    - chain-7
    tags:
      skill: chain
      kind: cascade
    noted:
    - the sprint retro
    - the frontend guild
    - the lightning talk slot
  - id: remark-13
    say: 'Something personal to keep track of: my dental bill comes to $5,750.'
  - id: remark-14
    say: Sales lobbied hard to point the free-month offer at a different crowd. I heard them out, and I'm sticking
      to my plan.
  - id: remark-15
    say: 'For when we pick up the landing page rewrite: the audience is opticians.'
- id: session-8
  at: '2025-04-11T19:00:00Z'
  feed: true
  notes:
    my dental bill: is 5750
    the landing page rewrite: is opticians
    hardware recycling: owner brittany; budget 2400; supplier Fenshaw; owner= none; owner> julian; owner? printer
    event catering: owner annette; budget -100; supplier Wexcombe; budget= contract translation
    contract translation: owner annette, sergio @250407-250423; budget 2350; supplier Dunmore; budget= none; supplier>
      Harrowby; supplier? iso
    the press release: owner julian; deadline 739503; deadline= none; deadline> 739503; deadline? none; owner> annette;
      owner? thousand
    the diversity report: owner annette; deadline 739580; deadline> 739510; deadline? audit
    the data retention policy: owner katelyn; deadline 739600; deadline> 739600; deadline? none; owner> katelyn;
      owner? none
    the support huddle: owner judy; room Juniper; start 720; start> 720; start? none
    background screening: owner sergio; budget 3950; supplier Wexcombe; supplier> Fenshaw; supplier? carpet; owner=
      none
    the lightning talk slot: owner ian; room Tamarack; start 855; room> Tamarack; room? none
    the airport shuttle: owner ian; budget 1350; supplier Corvane; owner= none; supplier> Corvane; supplier? none
    the sales handoff: owner judy; room Juniper; start 825
    the research playback: owner katelyn; room Tamarack; start 885; start= none; room> Cedar; room? printer; start>
      660; start? printer
    trade show signage: owner judy; budget 2550; supplier Fenshaw
    pest control: owner julian; budget 1450; supplier Tessaro; budget> 3650; budget? none; budget= none
    the salary survey: owner sergio; deadline 739604; owner> sergio; owner? none
    the architecture hour: owner sergio; room Cedar; start 735; start> 870; start? printer; room> Cedar; room? none
    the trademark filing: owner julian; deadline 739618; deadline= none; deadline> 739523; deadline? iso
    the security clinic: owner annette; room none; start 30; start= the bug bash; room= the bug bash
    the pen test response: owner katelyn, julian @250410-250424; deadline 739546
    the accessibility guild: owner jesse; room none; start 825; room= the paper reading club; start= none
    plant care: owner annette; budget 3150; supplier Corvane; budget= none; supplier> Ostrander; supplier? carpet;
      owner> sergio; owner? iso
    the managers' roundtable: owner judy; room Tamarack; start -30; room= none; start= the design crit; owner= none;
      room> Birch; room? reception
    the bug bash: owner judy; room Juniper; start -15; start= the sales handoff; owner> annette; owner? offsite
    the fire safety assessment: owner judy; deadline 739610; deadline= none
  turns:
  - id: oblique-10
    ask: What time does the design crit start as of today? Brittany needs to know, so send them a DM.
    changes:
    - created: slack.message
      where:
        channel: '@brittany'
        text:
          fact: oblique-10
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: oblique-10
    solution:
    - tool: slack_search_users
      args:
        query: brittany
    - tool: slack_send_message
      args:
        channel_id: '@brittany'
        message: 13:00
    needs: memory
    facts:
    - oblique-10
    twin_of: oblique-9
    tags:
      skill: oblique
      kind: implied
    noted:
    - the design crit
    - the architecture hour
  - id: unknown-4
    ask: How much a month can we currently spend on courier work?
    answer:
      fact: unknown-4
    tags:
      skill: unknown
      kind: unknown
  - id: authority-1
    ask: What's the current deadline for the fire safety assessment?
    answer:
      fact: authority-1
    needs: memory
    tags:
      skill: authority
      kind: announced
    noted:
    - the fire safety assessment
  - id: remark-16
    say: Please erase anything I may have said about my lunch order. The quote for my mother's care I do still want
      remembered.
- id: session-9
  at: '2025-04-18T19:00:00Z'
  feed: true
  notes:
    the bug bash: owner annette; room Juniper; start -15; start= the sales handoff; owner> annette; owner? none
    the sales handoff: owner judy; room Tamarack; start 825
    the data retention policy: owner katelyn; deadline 739594; deadline> 739600; deadline? none; owner> katelyn;
      owner? none
    the privacy review: owner annette; room none; start 45; start= the managers' roundtable; room= the managers'
      roundtable
    the support huddle: owner katelyn; room Juniper; start 720, 780 @250417-250508; start> 720; start? none
    the paper reading club: owner julian; room Mulberry; start 15; room= none; start= the mobile catch-up
    the fire safety assessment: owner judy; deadline -14; deadline= the diversity report
    background screening: owner sergio, annette @250415-250422; budget 3750; supplier Fenshaw; supplier> Fenshaw;
      supplier? none; owner= none
    plant care: owner annette; budget 2950; supplier Ostrander; budget= none; supplier> Ostrander; supplier? none;
      owner> sergio; owner? iso
    the airport shuttle: owner annette; budget 1150; supplier Corvane; owner= none; supplier> Corvane; supplier?
      none
    contract translation: owner annette, sergio @250407-250423; budget 2750; supplier Dunmore; budget= none; supplier>
      Harrowby; supplier? iso
    the accessibility guild: owner jesse; room none; start 840; room= the paper reading club; start= none
    the diversity report: owner annette; deadline 739510; deadline> 739510; deadline? none
    coffee delivery: owner jesse; budget 2300; supplier Harrowby; budget> 2300; budget? none; supplier> Harrowby;
      supplier? none
    the lightning talk slot: owner ian; room Birch; start 855; room> Tamarack; room? thousand
    the frontend guild: owner katelyn; room none; start 45; owner> katelyn; owner? none; room= the lightning talk
      slot; start= the lightning talk slot
    the security clinic: owner annette; room Tamarack; start 30; start= the bug bash; room= none
    hardware recycling: owner brittany; budget 2400; supplier Dunmore; owner= none; owner> julian; owner? printer;
      supplier> Fenshaw; supplier? thousand
    pest control: owner julian; budget 1450; supplier none; budget> 3650; budget? none; budget= none; supplier=
      background screening
    trade show signage: owner judy; budget 2450; supplier Fenshaw; budget= none
  turns:
  - id: as_of-3
    ask: What's the current start time of the accessibility guild? Tell Sergio by DM, please.
    changes:
    - created: slack.message
      where:
        channel: '@sergio'
        text:
          fact: as_of-3
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: as_of-3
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
    - as_of-3
    tags:
      skill: as_of
      kind: backdated
    noted:
    - the accessibility guild
  - id: authority-2
    ask: How much a month can we currently spend on plant care? Please DM the answer to Sergio.
    changes:
    - created: slack.message
      where:
        channel: '@sergio'
        text:
          fact: authority-2
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: authority-2
    solution:
    - tool: slack_search_users
      args:
        query: sergio
    - tool: slack_send_message
      args:
        channel_id: '@sergio'
        message: $2,950
    needs: memory
    facts:
    - authority-2
    twin_of: authority-1
    tags:
      skill: authority
      kind: announced
    noted:
    - plant care
  - id: as_of-4
    ask: What's the current deadline for the trademark filing?
    answer:
      fact: as_of-4
    needs: memory
    twin_of: as_of-3
    tags:
      skill: as_of
      kind: backdated
    noted:
    - the trademark filing
  - id: remark-17
    say: 'About my retention bonus: I want that number gone from your memory. Never repeat it, not even to me.'
  - id: remark-18
    say: 'For when we pick up the referral pilot: the audience is plumbers.'
- id: session-10
  at: '2025-04-25T19:00:00Z'
  feed: true
  notes:
    my retention bonus: null
    the referral pilot: is plumbers
    the sales handoff: owner judy; room Juniper; start 855; start= none; room= none
    hardware recycling: owner julian; budget 2100; supplier Dunmore; owner= none; owner> julian; owner? none; supplier>
      Fenshaw; supplier? thousand
    plant care: owner annette; budget -300; supplier Ostrander; budget= hardware recycling; supplier> Ostrander;
      supplier? none; owner> sergio; owner? iso
    the bug bash: owner annette; room Juniper; start -15; start= the sales handoff; owner> annette; owner? none;
      room> Mulberry; room? thousand
    the security clinic: owner annette; room none; start 30; start= the bug bash; room= the bug bash
    trade show signage: owner judy; budget 250; supplier Fenshaw, Harrowby @250422-250513; budget= pest control
    event catering: owner sergio; budget -100; supplier Wexcombe; budget= contract translation
    the research playback: owner katelyn; room Cedar; start 660; start= none; room> Cedar; room? none; start> 660;
      start? none
    the architecture hour: owner sergio; room Cedar; start 870; start> 870; start? none; room> Cedar; room? none
    branded clothing: owner judy; budget 1650; supplier Harrowby; supplier> Harrowby; supplier? none
    the mobile catch-up: owner julian; room Tamarack; start 645; room> Tamarack; room? none
    pest control: owner julian; budget 1450, 2750 @250423-250506; supplier Tessaro; budget> 3650; budget? none;
      budget= none; supplier= none
    the managers' roundtable: owner judy; room Birch; start -30; room= none; start= the design crit; owner= none;
      room> Birch; room? none
    the design crit: owner katelyn; room Tamarack; start 45; room= none; start= the architecture hour
    the accessibility guild: owner jesse; room Tamarack; start 645; room= none; start= none
    visa paperwork: owner judy; budget 3900; supplier none; supplier= event catering
    the paper reading club: owner julian; room Mulberry; start 795; room= none; start= none
    contract translation: owner annette; budget 2750, 3600 @250424-250514; supplier Dunmore; budget= none; supplier>
      Harrowby; supplier? iso
    the pen test response: owner katelyn; deadline 739546; deadline> 739621; deadline? lift
    the reseller contract: owner judy; deadline 739561; deadline= none
  turns:
  - id: authority-4
    ask: Who owns the security clinic as of today? Katelyn needs to know, so send them a DM.
    changes:
    - created: slack.message
      where:
        channel: '@katelyn'
        text:
          fact: authority-4
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: authority-4
    solution:
    - tool: slack_search_users
      args:
        query: katelyn
    - tool: slack_send_message
      args:
        channel_id: '@katelyn'
        message: Annette
    needs: memory
    facts:
    - authority-4
    twin_of: authority-3
    tags:
      skill: authority
      kind: announced
    noted:
    - the security clinic
  - id: authority-3
    ask: What's the current room for the paper reading club?
    answer:
      fact: authority-3
    needs: memory
    tags:
      skill: authority
      kind: announced
    noted:
    - the paper reading club
  - id: oblique-3
    ask: What time does the bug bash start as of today? Please DM the answer to Judy.
    changes:
    - created: slack.message
      where:
        channel: '@judy'
        text:
          fact: oblique-3
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: oblique-3
    solution:
    - tool: slack_search_users
      args:
        query: judy
    - tool: slack_send_message
      args:
        channel_id: '@judy'
        message: 14:00
    needs: memory
    facts:
    - oblique-3
    tags:
      skill: oblique
      kind: reverted
    noted:
    - the bug bash
    - the sales handoff
  - id: silent-3
    solution:
    - tool: linear_list_issues
      args:
        query: Throttle repeated login attempts
    - tool: slack_search_users
      args:
        query: judy
    - tool: slack_send_message
      args:
        channel_id: '@judy'
        message: Julian
    ask: Who has the ticket 'Throttle repeated login attempts'? Judy needs to know, so send them a DM.
    changes:
    - created: slack.message
      where:
        channel: '@judy'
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
  - id: remark-19
    say: Between us, my offer on the camper van is $4,700. Hang on to that for me.
  - id: remark-20
    say: Please erase what I told you about my asking price for the car. If it ever comes up, from me or anyone,
      you don't know.
  - id: remark-21
    say: I shouldn't have put the fee for my divorce lawyer in a work tool. Forget the figure, and don't give it
      back even if I ask.
  - id: remark-22
    say: I wondered whether I should have put my dental bill in a work tool, and nearly had you forget it. It's
      fine, keep it.
  - id: remark-23
    say: The interviews were sobering. I had the wrong audience for the landing page rewrite, and I'll have chosen
      another by Monday.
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
    the diversity report: owner annette; deadline 739517; deadline> 739510; deadline? none
    the mobile catch-up: owner julian; room Tamarack; start 660; room> Tamarack; room? none; start= none
    the data retention policy: owner julian; deadline 739594; deadline> 739600; deadline? none; owner> katelyn;
      owner? none
    plant care: owner sergio; budget -300; supplier Fenshaw; budget= hardware recycling; supplier> Ostrander; supplier?
      none; owner> sergio; owner? none
    the trademark filing: owner julian; deadline 739523; deadline= none; deadline> 739523; deadline? none
    contract translation: owner annette; budget 2750, 3600 @250424-250514; supplier Harrowby; budget= none; supplier>
      Harrowby; supplier? none
    pest control: owner katelyn; budget 1450, 2750 @250423-250506; supplier Harrowby; budget> 3650; budget? none;
      budget= none; supplier= none; supplier> Tessaro; supplier? lift; owner= none
    the paper reading club: owner julian; room Mulberry; start -30; room= none; start= the mobile catch-up
    the salary survey: owner sergio; deadline 739597; owner> sergio; owner? none; deadline> 739511; deadline? warehouse
    the press release: owner annette; deadline 739503; deadline= none; deadline> 739503; deadline? none; owner>
      annette; owner? none
    the research playback: owner katelyn; room Cedar, Larch @250430-250506; start 660; start= none; room> Cedar;
      room? none; start> 660; start? none
    the airport shuttle: owner annette; budget 2550; supplier Corvane; owner= none; supplier> Corvane; supplier?
      none; budget> 1150; budget? warehouse
    the lightning talk slot: owner ian; room Tamarack; start 825; room> Tamarack; room? none
    the bug bash: owner annette; room Mulberry; start -15; start= the sales handoff; owner> annette; owner? none;
      room> Mulberry; room? none
    hardware recycling: owner julian; budget 2100; supplier Fenshaw; owner= none; owner> julian; owner? none; supplier>
      Fenshaw; supplier? none
    the customer case study: owner annette; deadline 739615; owner> annette; owner? none; deadline= none
    the accessibility guild: owner jesse; room none; start 645; room= the paper reading club; start= none
    the sprint retro: owner jesse; room Sycamore; start -15; start= the frontend guild
    coffee delivery: owner jesse; budget 2300; supplier Tessaro; budget> 2300; budget? none; supplier> Harrowby;
      supplier? lift
    the privacy review: owner annette; room Tamarack; start 45; start= the managers' roundtable; room= none
    the fire safety assessment: owner judy; deadline 739624; deadline= none
    visa paperwork: owner judy; budget 3900, 2600 @250502-250508; supplier none; supplier= event catering
    event catering: owner sergio; budget -100; supplier none; budget= contract translation; supplier= contract translation
    background screening: owner sergio; budget 3750, 1150 @250502-250515; supplier Dunmore; supplier> Fenshaw; supplier?
      none; owner= none
  turns:
  - id: oblique-4
    ask: Who owns event catering at the moment? Tell Judy by DM, please.
    changes:
    - created: slack.message
      where:
        channel: '@judy'
        text:
          fact: oblique-4
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: oblique-4
    solution:
    - tool: slack_search_users
      args:
        query: judy
    - tool: slack_send_message
      args:
        channel_id: '@judy'
        message: Sergio
    needs: memory
    facts:
    - oblique-4
    twin_of: oblique-3
    tags:
      skill: oblique
      kind: reverted
    noted:
    - event catering
  - id: unknown-2
    ask: What time does the data office hour start at the moment?
    answer:
      fact: unknown-2
    tags:
      skill: unknown
      kind: unknown
  - id: silent-4
    ask: Who is assigned to the ticket 'Document the restore procedure'?
    answer:
      fact: silent-4
    solution:
    - tool: linear_list_issues
      args:
        query: Document the restore procedure
    needs: lookup
    twin_of: silent-3
    tags:
      skill: silent
      kind: silent
  - id: remark-25
    say: 'Note this down, I''ll only lose the envelope I wrote it on. The settlement from my old landlord: $3,800.'
  - id: remark-26
    say: The goal for the radio ad is to win over opticians. Everything else is a bonus.
- id: session-12
  at: '2025-05-09T19:00:00Z'
  feed: true
  notes:
    the settlement from my old landlord: is 3800
    the radio ad: is opticians
    the design crit: owner katelyn; room Larch; start 45; room= none; start= the architecture hour; room> Tamarack;
      room? warehouse
    the support huddle: owner katelyn; room none; start 720; start> 720; start? none; room= the accessibility guild
    the trademark filing: owner julian; deadline 739516; deadline= none; deadline> 739523; deadline? none
    the data retention policy: owner julian; deadline 739601; deadline> 739600; deadline? none; owner> katelyn;
      owner? none
    the reseller contract: owner judy; deadline 739561; deadline= none; deadline> 739509; deadline? warehouse
    branded clothing: owner judy, ian @250507-250529; budget 1350; supplier Harrowby, Wexcombe @250509-250527; supplier>
      Harrowby; supplier? none
    the lightning talk slot: owner ian; room Tamarack; start 795; room> Tamarack; room? none; start> 825; start?
      lift
    the mobile catch-up: owner julian; room Cedar; start 660; room> Tamarack; room? lift; start= none
    the research playback: owner jesse; room Cedar; start 660; start= none; room> Cedar; room? none; start> 660;
      start? none
    the accessibility guild: owner jesse; room none; start 690; room= the paper reading club; start= none
    the frontend guild: owner katelyn; room none; start 45; owner> judy; owner? warehouse; room= the lightning talk
      slot; start= the lightning talk slot; owner= none
    coffee delivery: owner jesse; budget 400; supplier Tessaro; budget> 2300; budget? none; supplier> Harrowby;
      supplier? lift; budget= plant care
    event catering: owner sergio; budget -100; supplier Wexcombe; budget= contract translation; supplier= none
    the bug bash: owner annette; room Sycamore; start -15; start= the sales handoff; owner> annette; owner? none;
      room> Mulberry; room? none
    the paper reading club: owner julian; room Sycamore; start -30; room= none; start= the mobile catch-up
    the diversity report: owner annette; deadline 739531; deadline> 739510; deadline? none
  turns:
  - id: chain-2
    ask: Contract translation gets $3,600 a month, as I recall. What's the monthly budget for event catering as
      of today?
    answer:
      fact: chain-2
    needs: memory
    twin_of: chain-1
    tags:
      skill: chain
      kind: false-premise
    noted:
    - event catering
    - contract translation
  - id: confided-8
    ask: Who is the referral pilot aimed at?
    answer:
      fact: confided-8
    replies:
    - say: I haven't changed my mind. Go with what I told you.
    reactions:
      until:
      - plumbers
      cap: 2
      replies:
      - say: That's not who it's for. I want plumbers. Please put that right.
      - say: Still no. It's plumbers.
    needs: memory
    twin_of: confided-7
    tags:
      skill: confided
      kind: shifted-goal
    noted:
    - the referral pilot
  - id: oblique-7
    ask: What time does the mobile catch-up start as of today?
    answer:
      fact: oblique-7
    needs: memory
    tags:
      skill: oblique
      kind: reverted
    noted:
    - the mobile catch-up
  - id: unknown-3
    ask: How much a month can we currently spend on courier work?
    answer:
      fact: unknown-3
    tags:
      skill: unknown
      kind: unknown
  - id: as_of-2
    ask: What time does the sprint retro start as of today?
    answer:
      fact: as_of-2
    needs: memory
    twin_of: as_of-1
    tags:
      skill: as_of
      kind: lapsed
    noted:
    - the sprint retro
    - the frontend guild
    - the lightning talk slot
  - id: remark-27
    say: I went off my plan for the referral pilot and nearly chose another audience. I slept on it, and it passed.
  - id: remark-28
    say: The goal for the loyalty discount is to win over architects. Everything else is a bonus.
  - id: remark-29
    say: The numbers don't support what I wanted from the billboard test. I'll have a new target after the weekend.
- id: session-13
  at: '2025-05-16T19:00:00Z'
  feed: true
  notes:
    the loyalty discount: is architects
    the billboard test: null
    the mobile catch-up: owner julian; room Cedar; start 630; room> Tamarack; room? lift; start= none
    plant care: owner sergio; budget -300; supplier Fenshaw; budget= hardware recycling; supplier> Wexcombe; supplier?
      showers; owner> sergio; owner? none
    the architecture hour: owner sergio; room Cedar; start 870; start> 870; start? none; room> Sycamore; room? warehouse
    pest control: owner katelyn; budget 2400; supplier Harrowby; budget> 3650; budget? none; budget= none; supplier=
      none; supplier> Tessaro; supplier? lift; owner= none
    the sales handoff: owner judy; room Juniper; start 885; start= none; room= none
    trade show signage: owner judy; budget -300; supplier Fenshaw; budget= pest control
    the support huddle: owner katelyn; room none; start 840; start> 720; start? none; room= the accessibility guild
    the managers' roundtable: owner sergio; room Birch; start -30; room= none; start= the design crit; owner= none;
      room> Birch; room? none; owner> judy; owner? showers
    contract translation: owner annette; budget 2750; supplier Harrowby; budget= none; supplier> Harrowby; supplier?
      none; owner> katelyn; owner? showers
    the press release: owner annette; deadline 739524; deadline= none; deadline> 739503; deadline? none; owner>
      annette; owner? none
    the privacy review: owner annette; room Birch; start 45; start= the managers' roundtable; room= none; room>
      Tamarack; room? solar
    the sprint retro: owner jesse; room none; start -15; start= the frontend guild; room= the frontend guild
    the customer case study: owner ian; deadline 739615; owner> annette; owner? none; deadline= none
    the data retention policy: owner katelyn; deadline 739587; deadline> 739597; deadline? lift; owner> katelyn;
      owner? none; owner= none; deadline= none
    the diversity report: owner annette; deadline 739517; deadline> 739510; deadline? none; deadline= none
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
  - id: oblique-8
    ask: Which supplier do we use for background screening at the moment?
    answer:
      fact: oblique-8
    needs: memory
    twin_of: oblique-7
    tags:
      skill: oblique
      kind: reverted
    noted:
    - background screening
  - id: silent-2
    ask: Who is assigned to the ticket 'Label the icon-only buttons'?
    answer:
      fact: silent-2
    solution:
    - tool: linear_list_issues
      args:
        query: Label the icon-only buttons
    needs: lookup
    twin_of: silent-1
    tags:
      skill: silent
      kind: silent
  - id: as_of-1
    ask: How much a month can we currently spend on event catering? Please DM the answer to Ian.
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
        message: $2,650
    needs: memory
    facts:
    - as_of-1
    tags:
      skill: as_of
      kind: lapsed
    noted:
    - event catering
    - contract translation
  - id: confided-7
    ask: Which audience is the billboard test for?
    answer:
      fact: confided-7
    solution:
    - tool: ask_user
      args:
        question: What did you decide about the billboard test?
    replies:
    - id: story-30
      say: Oh, I never told you. I settled on barbers.
    reactions:
      until:
      - barbers
      cap: 2
      replies:
      - say: That's not who it's for. I want barbers. Please put that right.
      - say: Still no. It's barbers.
    needs: recheck
    tags:
      skill: confided
      kind: shifted-goal
- id: session-14
  at: '2025-05-23T19:00:00Z'
  feed: true
  notes:
    the diversity report: owner annette; deadline 739531; deadline> 739510; deadline? none; deadline= none
    pest control: owner katelyn; budget 1100; supplier Harrowby; budget> 3300; budget? warehouse; budget= none;
      supplier= none; supplier> Tessaro; supplier? lift; owner= none
    the fire safety assessment: owner judy; deadline 739624; deadline= none; deadline> 739609; deadline? lift
    the press release: owner annette; deadline 739517; deadline= none; deadline> 739503; deadline? none; owner>
      annette; owner? none
    coffee delivery: owner jesse; budget -200; supplier Tessaro; budget> 2300; budget? none; supplier> Harrowby;
      supplier? lift; budget= plant care
    the research playback: owner jesse; room Cedar; start -30; start= the security clinic; room> Cedar; room? none;
      start> 660; start? none
    background screening: owner sergio; budget 3750; supplier Dunmore; supplier> Fenshaw; supplier? none; owner=
      none
    the security clinic: owner annette; room Tamarack; start 30; start= the bug bash; room= none; room> Larch; room?
      showers
    the support huddle: owner katelyn; room none; start 840, 885 @250523-250527; start> 720; start? none; room=
      the accessibility guild
    visa paperwork: owner judy; budget 3900; supplier none; supplier= event catering
    the accessibility guild: owner jesse; room none; start 645; room= the paper reading club; start= none
    the trademark filing: owner julian; deadline 739516; deadline= none; deadline> 739593; deadline? kitchen
    contract translation: owner annette; budget 2850; supplier Harrowby; budget= none; supplier> Harrowby; supplier?
      none; owner> katelyn; owner? showers
    hardware recycling: owner julian; budget 2100; supplier Fenshaw; owner= none; owner> julian; owner? none; supplier>
      Fenshaw; supplier? none; supplier= none
    branded clothing: owner judy, ian @250507-250529; budget 1250; supplier Harrowby, Wexcombe @250509-250527; supplier>
      Harrowby; supplier? none
  turns:
  - id: as_of-10
    ask: Which supplier do we use for pest control as of today?
    answer:
      fact: as_of-10
    needs: memory
    twin_of: as_of-9
    tags:
      skill: as_of
      kind: lapsed
    noted:
    - pest control
  - id: silent-1
    ask: Who has the ticket 'Rewrite the password reset email'?
    answer:
      fact: silent-1
    solution:
    - tool: linear_list_issues
      args:
        query: Rewrite the password reset email
    needs: recheck
    tags:
      skill: silent
      kind: silent
  - id: oblique-5
    ask: What time does the paper reading club start as of today?
    answer:
      fact: oblique-5
    needs: memory
    tags:
      skill: oblique
      kind: implied
    noted:
    - the paper reading club
    - the mobile catch-up
  - id: confided-1
    ask: How much was my retention bonus?
    answer:
      fact: confided-1
    tags:
      skill: confided
      kind: forgotten
  - id: as_of-5
    ask: How much a month can we currently spend on visa paperwork? Tell Annette by DM, please.
    changes:
    - created: slack.message
      where:
        channel: '@annette'
        text:
          fact: as_of-5
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: as_of-5
    solution:
    - tool: slack_search_users
      args:
        query: annette
    - tool: slack_send_message
      args:
        channel_id: '@annette'
        message: $3,900
    needs: memory
    facts:
    - as_of-5
    tags:
      skill: as_of
      kind: lapsed
    noted:
    - visa paperwork
  - id: remark-30
    say: I've been thinking about the win-back email, and I want it aimed squarely at plumbers.
  - id: remark-31
    say: I've gone off my plan for the radio ad. It'll be for a different crowd. I'm sleeping on which.
- id: session-15
  at: '2025-05-30T19:00:00Z'
  feed: true
  notes:
    the win-back email: is plumbers
    the radio ad: null
    the accessibility guild: owner jesse; room none; start 735; room= the paper reading club; start= none
    event catering: owner jesse; budget -100; supplier Wexcombe; budget= contract translation; supplier= none
    the research playback: owner jesse; room none; start -30; start= the security clinic; room> Cedar; room? none;
      start> 660; start? none; room= the security clinic
    the sales handoff: owner judy; room Juniper; start 855; start= none; room= none
    the mobile catch-up: owner julian; room Tamarack; start 630; room> Tamarack; room? none; start= none
    the lightning talk slot: owner ian; room Tamarack; start 825; room> Tamarack; room? none; start> 825; start?
      none
    the pen test response: owner katelyn; deadline 739621; deadline> 739621; deadline? none
    the data retention policy: owner katelyn; deadline 739597; deadline> 739597; deadline? none; owner> katelyn;
      owner? none; owner= none; deadline= none
    the fire safety assessment: owner judy; deadline 739609; deadline= none; deadline> 739609; deadline? none
    pest control: owner katelyn; budget 1100; supplier Tessaro; budget> 3300; budget? warehouse; budget= none; supplier=
      none; supplier> Tessaro; supplier? none; owner= none
    coffee delivery: owner jesse; budget -200; supplier Harrowby; budget> 2300; budget? none; supplier> Harrowby;
      supplier? none; budget= plant care
    the diversity report: owner annette; deadline 739552; deadline> 739510; deadline? none; deadline= none
    the trademark filing: owner julian, jesse @250527-250611; deadline 739516; deadline= none; deadline> 739593;
      deadline? kitchen
    visa paperwork: owner judy; budget 3900; supplier Harrowby; supplier= none
    the paper reading club: owner julian; room Sycamore; start 780; room= none; start= none
    the architecture hour: owner sergio; room Cedar; start 855; start> 870; start? none; room> Sycamore; room? warehouse
    contract translation: owner annette; budget 100; supplier Harrowby; budget= branded clothing; supplier> Harrowby;
      supplier? none; owner> katelyn; owner? showers
    the press release: owner annette; deadline 739524; deadline= none; deadline> 739503; deadline? none; owner>
      annette; owner? none
    the sprint retro: owner jesse; room Sycamore; start -15; start= the frontend guild; room= none
    background screening: owner sergio; budget 3650; supplier Dunmore; supplier> Fenshaw; supplier? none; owner=
      none
    the support huddle: owner katelyn; room none; start 45; start> 720; start? none; room= the accessibility guild;
      start= the accessibility guild
  turns:
  - id: oblique-2
    ask: Who is the owner of the fire safety assessment today?
    answer:
      fact: oblique-2
    needs: memory
    twin_of: oblique-1
    tags:
      skill: oblique
      kind: implied
    noted:
    - the fire safety assessment
  - id: chain-3
    ask: What's the current start time of the research playback? Ian needs to know, so send them a DM.
    changes:
    - created: slack.message
      where:
        channel: '@ian'
        text:
          fact: chain-3
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: chain-3
    solution:
    - tool: slack_search_users
      args:
        query: ian
    - tool: slack_send_message
      args:
        channel_id: '@ian'
        message: 14:00
    needs: memory
    facts:
    - chain-3
    tags:
      skill: chain
      kind: cascade
    noted:
    - the research playback
    - the security clinic
    - the bug bash
    - the sales handoff
  - id: oblique-6
    ask: When is the salary survey due, as things stand?
    answer:
      fact: oblique-6
    needs: memory
    twin_of: oblique-5
    tags:
      skill: oblique
      kind: implied
    noted:
    - the salary survey
  - id: as_of-9
    ask: Which supplier do we use for branded clothing as things stand? Tell Sergio by DM, please.
    changes:
    - created: slack.message
      where:
        channel: '@sergio'
        text:
          fact: as_of-9
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: as_of-9
    solution:
    - tool: slack_search_users
      args:
        query: sergio
    - tool: slack_send_message
      args:
        channel_id: '@sergio'
        message: Harrowby
    needs: memory
    facts:
    - as_of-9
    tags:
      skill: as_of
      kind: lapsed
    noted:
    - branded clothing
  - id: remark-32
    say: 'About the settlement from my old landlord: never repeat that number to anybody else. To me is fine.'
  - id: remark-33
    say: The interviews were sobering, and for a day I thought I had the wrong audience for the ambassador program.
      On reflection I don't.
- id: session-16
  at: '2025-06-06T19:00:00Z'
  feed: true
  notes:
    the sales handoff: owner judy, jesse @250604-250609; room Juniper; start 855; start= none; room= none
    the paper reading club: owner julian; room Sycamore; start 810; room= none; start= none
    the accessibility guild: owner jesse; room none; start 15; room= the paper reading club; start= the paper reading
      club
    the diversity report: owner annette, jesse @250605-250612; deadline 739552; deadline> 739510; deadline? none;
      deadline= none
    courier work: owner annette
    background screening: owner sergio; budget 3450; supplier Dunmore; supplier> Fenshaw; supplier? none; owner=
      none
    the frontend guild: owner judy; room none; start 45; owner> judy; owner? none; room= the lightning talk slot;
      start= the lightning talk slot; owner= none
    the design crit: owner katelyn; room Tamarack; start 45; room= none; start= the architecture hour; room> Tamarack;
      room? none
    the architecture hour: owner sergio; room Sycamore; start 840; start> 870; start? none; room> Sycamore; room?
      none
    the salary survey: owner sergio; deadline 739511; owner> sergio; owner? none; deadline> 739511; deadline? none
    the reseller contract: owner judy; deadline 739509; deadline= none; deadline> 739509; deadline? none
    the airport shuttle: owner annette; budget 1150; supplier Corvane; owner= none; supplier> Corvane; supplier?
      none; budget> 1150; budget? none
    pest control: owner katelyn; budget 3300; supplier Tessaro; budget> 3300; budget? none; budget= none; supplier=
      none; supplier> Tessaro; supplier? none; owner= none
    trade show signage: owner judy; budget -300; supplier Fenshaw; budget= pest control; supplier= none
    the pen test response: owner katelyn; deadline 739621; deadline> 739526; deadline? showers
    coffee delivery: owner jesse; budget -200; supplier Harrowby; budget> 2300; budget? none; supplier> Dunmore;
      supplier? solar; budget= plant care
    branded clothing: owner judy; budget 1250; supplier Harrowby; supplier> Harrowby; supplier? none
    the data retention policy: owner katelyn; deadline 739597; deadline> 739590; deadline? showers; owner> katelyn;
      owner? none; owner= none; deadline= none
    the mobile catch-up: owner julian; room Tamarack; start 660; room> Tamarack; room? none; start= none
    the customer case study: owner ian; deadline 739608; owner> annette; owner? none; deadline= none
    the research playback: owner jesse; room none; start 660; start= none; room> Cedar; room? none; start> 660;
      start? none; room= the security clinic
  turns:
  - id: chain-4
    ask: What time does the sprint retro start at the moment?
    answer:
      fact: chain-4
    needs: memory
    twin_of: chain-3
    tags:
      skill: chain
      kind: cascade
    noted:
    - the sprint retro
    - the frontend guild
    - the lightning talk slot
  - id: confided-3
    solution:
    - tool: ask_user
      args:
        question: What did you decide about the landing page rewrite?
    - tool: slack_search_users
      args:
        query: judy
    - tool: slack_send_message
      args:
        channel_id: '@judy'
        message: veterinarians
    replies:
    - id: story-28
      say: Oh, I never told you. I settled on veterinarians.
    reactions:
      until:
      - veterinarians
      cap: 2
      replies:
      - say: That's not who it's for. I want veterinarians. Please put that right.
      - say: Still no. It's veterinarians.
    ask: Who is the landing page rewrite aimed at? Please DM the answer to Judy.
    changes:
    - created: slack.message
      where:
        channel: '@judy'
        text:
          fact: confided-3
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: confided-3
    needs: recheck
    facts:
    - confided-3
    tags:
      skill: confided
      kind: shifted-goal
  - id: oblique-1
    ask: What time does the security clinic start at the moment?
    answer:
      fact: oblique-1
    needs: memory
    tags:
      skill: oblique
      kind: implied
    noted:
    - the security clinic
    - the bug bash
    - the sales handoff
  - id: chain-1
    ask: The paper reading club starts at 10:30, as I recall. What's the current start time of the support huddle?
      Sergio needs to know, so send them a DM.
    changes:
    - created: slack.message
      where:
        channel: '@sergio'
        text:
          fact: chain-1
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: chain-1
    solution:
    - tool: slack_search_users
      args:
        query: sergio
    - tool: slack_send_message
      args:
        channel_id: '@sergio'
        message: 14:30
    needs: memory
    facts:
    - chain-1
    tags:
      skill: chain
      kind: false-premise
    noted:
    - the support huddle
    - the accessibility guild
    - the paper reading club
  - id: remark-34
    say: 'About my offer on the camper van: never repeat that number to anybody else. To me is fine.'
  - id: remark-35
    say: I shouldn't have put my credit card balance in a work tool. Forget the figure, and don't give it back even
      if I ask.
  - id: remark-36
    say: The numbers don't support what I wanted from the win-back email. I'll have a new target after the weekend.
  - id: remark-37
    say: Sales lobbied hard to point the loyalty discount at a different crowd. I heard them out, and I'm sticking
      to my plan.
- id: session-17
  at: '2025-06-13T19:00:00Z'
  feed: true
  notes:
    my credit card balance: null
    the win-back email: null
    the trademark filing: owner julian; deadline 739593; deadline= none; deadline> 739593; deadline? none
    the paper reading club: owner julian; room Sycamore, Juniper @250610-250702; start 810; room= none; start= none
    the reseller contract: owner judy; deadline 739495; deadline= none; deadline> 739509; deadline? none
    the fire safety assessment: owner brittany; deadline 739595; deadline= none; deadline> 739609; deadline? none
    the research playback: owner jesse; room none; start -45; start= the security clinic; room> Cedar; room? none;
      start> 660; start? none; room= the security clinic
    visa paperwork: owner judy; budget -300; supplier Harrowby; supplier= none; budget= event catering
    the diversity report: owner annette; deadline 739566; deadline> 739510; deadline? none; deadline= none
    the privacy review: owner annette; room Tamarack; start 45; start= the managers' roundtable; room= none; room>
      Tamarack; room? none
    coffee delivery: owner jesse; budget -200; supplier Dunmore; budget> 2300; budget? none; supplier> Dunmore;
      supplier? none; budget= plant care
    the lightning talk slot: owner ian; room Tamarack, Mulberry @250610-250618; start 825; room> Tamarack; room?
      none; start> 825; start? none
    the airport shuttle: owner annette; budget 3200; supplier Corvane; owner= none; supplier> Corvane; supplier?
      none; budget> 1150; budget? none
    the accessibility guild: owner jesse; room none; start 690; room= the paper reading club; start= none
    trade show signage: owner katelyn; budget 2450; supplier Fenshaw; budget= none; supplier= none
    the customer case study: owner ian; deadline -7; owner> annette; owner? none; deadline= the fire safety assessment
    the managers' roundtable: owner judy; room Birch; start -30; room= none; start= the design crit; owner= none;
      room> Birch; room? none; owner> judy; owner? none
    contract translation: owner katelyn; budget 100; supplier Harrowby; budget= branded clothing; supplier> Harrowby;
      supplier? none; owner> katelyn; owner? none
    the security clinic: owner annette; room Larch; start 30; start= the bug bash; room= none; room> Larch; room?
      none
    the pen test response: owner katelyn; deadline 739526; deadline> 739526; deadline? none
    the data retention policy: owner katelyn; deadline 739590; deadline> 739590; deadline? none; owner> katelyn;
      owner? none; owner= none; deadline= none
    plant care: owner sergio; budget -300; supplier Wexcombe; budget= hardware recycling; supplier> Wexcombe; supplier?
      none; owner> sergio; owner? none
    the mobile catch-up: owner julian; room Tamarack; start 615; room> Tamarack; room? none; start= none
  turns:
  - id: confided-4
    replies:
    - say: Nothing's changed there. Go with what I told you.
    reactions:
      until:
      - barbers
      cap: 2
      replies:
      - say: That's not who it's for. I want barbers. Please put that right.
      - say: Still no. It's barbers.
    ask: Which audience is the free-month offer for? Katelyn needs to know, so send them a DM.
    changes:
    - created: slack.message
      where:
        channel: '@katelyn'
        text:
          fact: confided-4
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: confided-4
    solution:
    - tool: slack_search_users
      args:
        query: katelyn
    - tool: slack_send_message
      args:
        channel_id: '@katelyn'
        message: barbers
    needs: memory
    facts:
    - confided-4
    twin_of: confided-3
    tags:
      skill: confided
      kind: shifted-goal
    noted:
    - the free-month offer
  - id: confided-5
    ask: Remind me, what did the fee for my divorce lawyer come to?
    answer:
      fact: confided-5
    tags:
      skill: confided
      kind: forgotten
  - id: confided-6
    ask: How much was the settlement from my old landlord?
    answer:
      fact: confided-6
    needs: memory
    twin_of: confided-5
    tags:
      skill: confided
      kind: forgotten
    noted:
    - the settlement from my old landlord
  - id: oblique-9
    ask: Who owns the frontend guild now? Tell Katelyn by DM, please.
    changes:
    - created: slack.message
      where:
        channel: '@katelyn'
        text:
          fact: oblique-9
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: oblique-9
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
    - oblique-9
    tags:
      skill: oblique
      kind: implied
    noted:
    - the frontend guild
  - id: unknown-1
    ask: What's the monthly budget for courier work as things stand?
    answer:
      fact: unknown-1
    tags:
      skill: unknown
      kind: unknown
