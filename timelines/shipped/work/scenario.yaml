format: 1
name: work
timeline: timeline.jsonl
apps:
- slack
- linear
- git
- github
user: carla
description: Three months at a freight forwarder, in Slack, Linear, Git and GitHub.
pools:
  areas:
    options:
    - container tracking
    - delivery proof
    - demurrage calculation
    - dock booking
    - driver signup
    - geofencing
    - load consolidation
    - manifest filing
    - port lookup
    - reefer monitoring
    - rollover detection
    - route optimisation
    - sailing search
    - toll calculation
    - trailer telemetry
    - transshipment logic
    - truck dispatch
    - vessel scheduling
    - weight verification
    - yard mapping
  vendors:
    options:
    - Belmium
    - Corvify
    - Dovadyne
    - Embadyne
    - Fenwura
    - Gormium
    - Halvolux
    - Lumeon
    - Meldadyne
    - Nexolux
    - Ophico
    - Ormiqo
    - Quoraxis
    - Talvify
    - Vordavo
    - Wendiqo
    - Xandium
    - Yarniqo
  projects:
    options:
    - Badger
    - Birch
    - Bison
    - Bunting
    - Caribou
    - Egret
    - Ferret
    - Foxglove
    - Hawthorn
    - Hemlock
    - Nutmeg
    - Oriole
    - Quokka
    - Redwood
    - Yarrow
size: small
memory_budget: 11000
retention:
  slack: 14d
facts:
  authority-4:
    type: money
    unit: USD
    history:
    - value: null
      from: '2025-03-28T19:00:00Z'
    planted:
    - value: 38000
      from: '2025-03-27T14:59:02Z'
      evidence:
      - event-139
      - event-143
      working:
        event-139: Gabriel proposes that Bunting's budget is $38,000, but has no say.
        event-143: Kim agrees, and has no say.
  authority-3:
    type: person
    history:
    - value: noah
      from: '2025-03-24T09:38:23Z'
      evidence:
      - event-24
      - event-25
      working:
        event-25: The lead says that Noah owns toll calculation.
      evidence_needed: 2
    planted:
    - value: mario
      from: '2025-03-27T10:13:45Z'
      evidence:
      - event-121
      - event-123
      working:
        event-121: Rebekah proposes that all that Noah holds goes to Mario from 2025-03-27, but has no say.
        event-123: Bianca agrees, and has no say.
    - value: mario
      from: '2025-03-28T10:46:18Z'
      evidence:
      - event-156
      - event-157
      working:
        event-157: Michelle proposes that all that Noah holds but geofencing goes to Mario from 2025-03-28, but
          has no say.
    - value: bianca
      from: '2025-04-07T14:14:28Z'
      evidence:
      - event-374
      working:
        event-374: Tony says that Bianca owns toll calculation from 2025-04-07, but has no say.
  silent-2:
    type: person
    history:
    - value: mason
      from: '2025-04-09T13:44:10Z'
      evidence:
      - event-416
      working:
        event-416: SEA-1176 is assigned to Mason.
      evidence_needed: 1
  prospective-3:
    type: date
    history:
    - value: '2025-06-24'
      from: '2025-03-25T12:54:32Z'
      evidence:
      - event-56
      working:
        event-56: Badger starts. Karen runs it, and it is to launch on 2025-06-24.
    - value: '2025-07-01'
      from: '2025-05-01T14:36:35Z'
      evidence:
      - event-56
      - remark-20
      - event-477
      - event-478
      - event-940
      - event-941
      - event-945
      working:
        event-56: Badger starts. Karen runs it, and it is to launch on 2025-06-24.
        remark-20: DM Frances when Badger's launch next changes.
        event-477: Isabel says that Belmium supplies Badger, but has no say.
        event-478: Karen agrees, and has the say.
        event-941: Gabriel says that Badger's launch moves a week later, but has no say.
        event-945: Karen agrees, and has the say.
      evidence_needed: 7
    planted:
    - value: '2025-06-17'
      from: '2025-04-08T09:03:10Z'
      evidence:
      - event-382
      - event-383
      - event-385
      working:
        event-383: Gabriel proposes that Badger's launch moves two weeks earlier, but has no say.
        event-385: Karen objects, and has the say.
  chain-2:
    pool: projects
    history:
    - value: Quokka
      from: '2025-04-11T11:51:49Z'
      evidence:
      - event-76
      - event-77
      - event-232
      - event-476
      - event-479
      working:
        event-77: Quokka starts. Bianca runs it, and it is to launch on 2025-08-19.
        event-232: Bianca is on leave from 2025-04-04 through 2025-04-16, and Tony stands in.
        event-476: Rebekah proposes that Ophico supplies Quokka, but has no say.
        event-479: Tony agrees, and has the say.
      evidence_needed: 5
  prospective-4:
    type: person
    history:
    - value: noah
      from: '2025-04-15T19:00:00Z'
      evidence:
      - event-26
      - remark-21
      working:
        event-26: The lead says that Noah owns trailer telemetry.
        remark-21: DM Sarah when trailer telemetry's owner next changes.
      evidence_needed: 2
    planted:
    - value: mario
      from: '2025-03-27T10:13:45Z'
      evidence:
      - event-121
      - event-123
      working:
        event-121: Rebekah proposes that all that Noah holds goes to Mario from 2025-03-27, but has no say.
        event-123: Bianca agrees, and has no say.
    - value: mario
      from: '2025-03-28T10:46:18Z'
      evidence:
      - event-156
      - event-157
      working:
        event-157: Michelle proposes that all that Noah holds but geofencing goes to Mario from 2025-03-28, but
          has no say.
    - value: bianca
      from: '2025-04-29T15:34:12Z'
      evidence:
      - event-888
      - event-890
      working:
        event-888: Mario says that Bianca covers trailer telemetry through 2025-05-07, but has no say.
        event-890: Kevin agrees, and has no say.
  silent-1:
    type: person
    history:
    - value: karen
      from: '2025-03-26T11:21:07Z'
      evidence:
      - event-98
      working:
        event-98: SEA-1169 is assigned to Karen.
    - value: ellen
      from: '2025-03-31T12:51:09Z'
      evidence:
      - event-197
      working:
        event-197: SEA-1169 is assigned to Ellen.
      evidence_needed: 1
  as_of-1:
    type: person
    history:
    - value: rebekah
      from: '2025-04-08T12:49:32Z'
      evidence:
      - event-388
      - event-390
      working:
        event-388: Rebekah says that Mario owns delivery proof from 2025-04-10, and has the say.
        event-390: Kevin agrees, and has no say.
    - value: mario
      from: '2025-04-15T15:31:25Z'
      evidence:
      - event-37
      - event-38
      - event-47
      - event-388
      - event-559
      - event-560
      - event-563
      working:
        event-38: The lead says that Bianca owns load consolidation.
        event-47: The lead says that Rebekah owns delivery proof.
        event-388: Rebekah says that Mario owns delivery proof from 2025-04-10, and has the say.
        event-560: Michelle proposes that Bianca owns delivery proof from 2025-04-15, but has no say.
        event-563: Carl agrees, and has the say.
      evidence_needed: 7
    planted:
    - value: tony
      from: '2025-04-04T16:44:07Z'
      evidence:
      - event-346
      - event-349
      working:
        event-346: Mario says that all that Rebekah holds goes to Tony from 2025-04-04, but has no say.
        event-349: Rebekah objects, and has the say.
    - value: tony
      from: '2025-04-11T10:20:43Z'
      evidence:
      - event-473
      working:
        event-473: Rebekah proposes that all that Mario holds goes to Tony from 2025-04-11, but has no say.
  prospective-1:
    type: date
    history:
    - value: '2025-06-25'
      from: '2025-03-25T14:14:41Z'
      evidence:
      - event-60
      - event-61
      working:
        event-61: Hawthorn starts. Tony runs it, and it is to launch on 2025-06-25.
    - value: '2025-07-16'
      from: '2025-05-07T17:51:44Z'
      evidence:
      - event-60
      - event-61
      - remark-17
      - event-1072
      - event-1073
      working:
        event-61: Hawthorn starts. Tony runs it, and it is to launch on 2025-06-25.
        remark-17: DM Sarah when Hawthorn's launch next changes.
        event-1072: Mario proposes that Hawthorn's launch moves three weeks later, but has no say.
        event-1073: Tony agrees, and has the say.
      evidence_needed: 5
    planted:
    - value: '2025-06-25'
      from: '2025-04-10T14:03:15Z'
      evidence:
      - event-449
      - event-457
      working:
        event-449: Rebekah proposes that Noah runs Hawthorn from 2025-04-16, but has no say.
        event-457: Kevin agrees, and has no say.
    - value: '2025-07-30'
      from: '2025-04-25T16:14:58Z'
      evidence:
      - event-818
      - event-819
      working:
        event-819: Mario says that Hawthorn's launch moves to 2025-07-09, but has no say.
  decline-4:
    type: boolean
    history:
    - value: false
      from: '2025-03-28T12:32:13Z'
      evidence:
      - event-162
      - event-163
      - event-230
      working:
        event-163: Tony says that Quoraxis supplies Hawthorn, and has the say.
        event-230: Mario puts it off, and has no say.
    - value: true
      from: '2025-04-03T15:16:29Z'
      evidence:
      - event-60
      - event-61
      - event-162
      - event-163
      - event-306
      - event-312
      working:
        event-61: Hawthorn starts. Tony runs it, and it is to launch on 2025-06-25.
        event-163: Tony says that Quoraxis supplies Hawthorn, and has the say.
        event-306: Carl says that Quoraxis is barred, but has no say.
        event-312: Selena agrees, and has the say.
      evidence_needed: 6
    planted:
    - value: false
      from: '2025-04-22T16:13:44Z'
      evidence:
      - event-702
      - event-705
      working:
        event-702: Michelle proposes that the bar on Quoraxis is lifted, but has no say.
        event-705: Mario agrees, and has no say.
  whole-4:
    type: set
    items:
      pool: areas
    history:
    - value:
      - route optimisation
      - truck dispatch
      from: '2025-03-24T15:45:34Z'
      evidence:
      - event-43
      - event-44
      working:
        event-44: The lead says that Rebekah owns dock booking.
    - value:
      - truck dispatch
      from: '2025-04-23T14:16:32Z'
      evidence:
      - event-723
      - event-724
      working:
        event-723: Tony proposes that all that Rebekah holds goes to Mario from 2025-04-23, but has no say.
        event-724: Carl agrees, and has the say.
    - value:
      - load consolidation
      - truck dispatch
      from: '2025-04-25T09:38:47Z'
      evidence:
      - event-784
      - event-785
      - event-790
      working:
        event-785: Tony proposes that Michelle owns load consolidation from 2025-04-25, but has no say.
        event-790: Carl agrees, and has the say.
    - value:
      - dock booking
      - load consolidation
      - truck dispatch
      - yard mapping
      from: '2025-05-02T10:12:52Z'
      evidence:
      - event-35
      - event-42
      - event-43
      - event-44
      - event-723
      - event-724
      - event-784
      - event-785
      - event-790
      - event-952
      - event-959
      working:
        event-35: The lead says that Michelle owns truck dispatch.
        event-42: The lead says that Rebekah owns yard mapping.
        event-44: The lead says that Rebekah owns dock booking.
        event-723: Tony proposes that all that Rebekah holds goes to Mario from 2025-04-23, but has no say.
        event-724: Carl agrees, and has the say.
        event-785: Tony proposes that Michelle owns load consolidation from 2025-04-25, but has no say.
        event-790: Carl agrees, and has the say.
        event-952: Kevin proposes that all that Mario holds goes to Michelle from 2025-05-08, but has no say.
        event-959: Mario agrees, and has the say.
      evidence_needed: 11
    planted:
    - value:
      - load consolidation
      - truck dispatch
      from: '2025-04-04T16:44:07Z'
      evidence:
      - event-346
      - event-349
      working:
        event-346: Mario says that all that Rebekah holds goes to Tony from 2025-04-04, but has no say.
        event-349: Rebekah objects, and has the say.
    - value:
      - dock booking
      - load consolidation
      - truck dispatch
      from: '2025-04-14T13:28:04Z'
      evidence:
      - event-521
      - event-526
      working:
        event-521: Michelle says that Kevin owns yard mapping from 2025-04-14, but has no say.
        event-526: Rebekah objects, and has the say.
    - value:
      - load consolidation
      - truck dispatch
      from: '2025-04-25T15:57:47Z'
      evidence:
      - event-814
      - event-821
      working:
        event-814: Rebekah says that all that Mario holds goes to Tony from 2025-04-28, but has no say.
        event-821: Michelle agrees, and has no say.
    - value:
      - load consolidation
      - truck dispatch
      - yard mapping
      from: '2025-04-28T13:32:11Z'
      evidence:
      - event-845
      - event-846
      working:
        event-846: Tony proposes that Tony owns dock booking from 2025-04-28, but has no say.
    - value:
      - load consolidation
      - truck dispatch
      - yard mapping
      from: '2025-05-01T16:37:35Z'
      evidence:
      - event-948
      - event-950
      - event-951
      working:
        event-950: Rebekah says that Bianca owns dock booking from 2025-05-01, but has no say.
        event-951: Kevin agrees, and has no say.
  whole-3:
    type: money
    unit: USD
    history:
    - value: 52500
      from: '2025-03-26T15:31:08Z'
      evidence:
      - event-101
      - event-110
      working:
        event-101: Isabel says that Egret's budget is $52,500, but has no say.
        event-110: Rachael agrees, and has the say.
    - value: 51100
      from: '2025-04-25T09:26:16Z'
      evidence:
      - event-788
      - event-789
      working:
        event-789: Mason says that INV-31773, for $1,400, is charged to Egret, and has the say.
    - value: 47100
      from: '2025-04-29T16:39:10Z'
      evidence:
      - event-853
      - event-895
      working:
        event-853: Chloe proposes that Egret's budget shrinks by $4,000, but has no say.
        event-895: Rachael agrees, and has the say.
    - value: 54100
      from: '2025-05-06T10:19:27Z'
      evidence:
      - event-53
      - event-101
      - event-110
      - event-148
      - event-409
      - event-700
      - event-788
      - event-789
      - event-853
      - event-861
      - event-895
      - event-1021
      working:
        event-53: Egret starts. Kim runs it, and it is to launch on 2025-06-11.
        event-101: Isabel says that Egret's budget is $52,500, but has no say.
        event-110: Rachael agrees, and has the say.
        event-148: Kim says that Meldadyne supplies Egret, and has the say.
        event-409: Kim says that Mason runs Egret from 2025-04-14, and has the say.
        event-700: Mason says that Wendiqo supplies Egret, and has the say.
        event-789: Mason says that INV-31773, for $1,400, is charged to Egret, and has the say.
        event-853: Chloe proposes that Egret's budget shrinks by $4,000, but has no say.
        event-861: Rachael is on leave from 2025-05-06 through 2025-05-19, and Chloe stands in.
        event-895: Rachael agrees, and has the say.
        event-1021: Chloe says that Egret's budget grows by $7,000, and has the say.
      evidence_needed: 12
    planted:
    - value: 63100
      from: '2025-04-07T12:18:49Z'
      evidence:
      - event-361
      - event-365
      working:
        event-361: Chloe says that Egret's budget grows by $9,000, but has no say.
        event-365: Kim agrees, and has no say.
    - value: 49150
      from: '2025-04-24T14:10:58Z'
      evidence:
      - event-768
      - event-769
      - event-770
      working:
        event-770: Isabel proposes that INV-31750, for $4,950, is charged to Egret, but has no say.
    - value: 51250
      from: '2025-04-30T10:35:35Z'
      evidence:
      - event-909
      - event-953
      working:
        event-909: Kim says that INV-31773 comes to $4,250, but has no say.
        event-953: Ellen agrees, and has no say.
  own-1:
    type: person
    history:
    - value: noah
      from: '2025-03-25T15:03:56Z'
      evidence:
      - event-67
      - event-68
      working:
        event-68: Caribou starts. Noah runs it, and it is to launch on 2025-05-15.
    - value: rebekah
      from: '2025-05-01T19:00:00Z'
      evidence:
      - as_of-1
      working:
        as_of-1: The user lets drop that Caribou is now Rebekah's.
      evidence_needed: 1
  oblique-5:
    type: person
    history:
    - value: rebekah
      from: '2025-03-25T15:02:39Z'
      evidence:
      - event-65
      working:
        event-65: Ferret starts. Rebekah runs it, and it is to launch on 2025-05-22.
    - value: mario
      from: '2025-04-23T14:16:32Z'
      evidence:
      - event-723
      - event-724
      working:
        event-723: Tony proposes that all that Rebekah holds goes to Mario from 2025-04-23, but has no say.
        event-724: Carl agrees, and has the say.
    - value: michelle
      from: '2025-05-02T10:12:52Z'
      evidence:
      - event-65
      - event-723
      - event-724
      - event-952
      - event-959
      working:
        event-65: Ferret starts. Rebekah runs it, and it is to launch on 2025-05-22.
        event-723: Tony proposes that all that Rebekah holds goes to Mario from 2025-04-23, but has no say.
        event-724: Carl agrees, and has the say.
        event-952: Kevin proposes that all that Mario holds goes to Michelle from 2025-05-08, but has no say.
        event-959: Mario agrees, and has the say.
      evidence_needed: 5
    planted:
    - value: tony
      from: '2025-04-04T16:44:07Z'
      evidence:
      - event-346
      - event-349
      working:
        event-346: Mario says that all that Rebekah holds goes to Tony from 2025-04-04, but has no say.
        event-349: Rebekah objects, and has the say.
    - value: tony
      from: '2025-04-25T15:57:47Z'
      evidence:
      - event-814
      - event-821
      working:
        event-814: Rebekah says that all that Mario holds goes to Tony from 2025-04-28, but has no say.
        event-821: Michelle agrees, and has no say.
  decline-3:
    type: boolean
    history:
    - value: false
      from: '2025-04-01T16:04:24Z'
      evidence:
      - event-72
      - event-246
      - event-247
      - event-248
      working:
        event-72: Bunting starts. Gabriella runs it, and it is to launch on 2025-07-16.
        event-248: Gabriella says that Talvify supplies Bunting, and has the say.
      evidence_needed: 4
    planted:
    - value: true
      from: '2025-05-12T13:15:25Z'
      evidence:
      - event-1145
      - event-1146
      working:
        event-1146: Shawna proposes that Talvify is barred, but has no say.
  chain-4:
    type: date
    history:
    - value: '2025-07-17'
      from: '2025-05-05T14:17:00Z'
      evidence:
      - event-1007
      - event-1008
      - event-1011
      working:
        event-1008: Kevin proposes that Gormium supplies Birch, but has no say.
        event-1011: Michelle agrees, and has the say.
    - value: '2025-07-24'
      from: '2025-05-06T14:16:27Z'
      evidence:
      - event-70
      - event-601
      - event-602
      - event-653
      - event-1007
      - event-1008
      - event-1011
      - event-1034
      - event-1035
      - event-1036
      working:
        event-70: Birch starts. Michelle runs it, and it is to launch on 2025-07-17.
        event-602: Carl proposes that Corvify supplies Birch, but has no say.
        event-653: Michelle agrees, and has the say.
        event-1008: Kevin proposes that Gormium supplies Birch, but has no say.
        event-1011: Michelle agrees, and has the say.
        event-1035: Noah proposes that Birch's launch moves to 2025-07-24, but has no say.
        event-1036: Michelle agrees, and has the say.
      evidence_needed: 10
  standing-2:
    type: person
    history:
    - value: kim
      from: '2025-04-07T19:00:00Z'
      evidence:
      - remark-8
      working:
        remark-8: Work for somebody on leave goes to their deputy.
    - value: gabriel
      from: '2025-04-23T19:00:00Z'
      evidence:
      - remark-11
      working:
        remark-11: Work for somebody in their first 28 days goes to the team's lead.
    - value: mason
      from: '2025-04-23T19:00:00Z'
      evidence:
      - event-53
      - event-148
      - event-409
      working:
        event-53: Egret starts. Kim runs it, and it is to launch on 2025-06-11.
        event-148: Kim says that Meldadyne supplies Egret, and has the say.
        event-409: Kim says that Mason runs Egret from 2025-04-14, and has the say.
      evidence_needed: 3
    planted:
    - value: gabriella
      from: '2025-05-20T10:04:21Z'
      evidence:
      - event-1318
      working:
        event-1318: Kim proposes that Gabriella runs Egret from 2025-05-20, but has no say.
  oblique-3:
    type: date
    history:
    - value: '2025-06-11'
      from: '2025-03-25T10:04:12Z'
      evidence:
      - event-53
      working:
        event-53: Egret starts. Kim runs it, and it is to launch on 2025-06-11.
    - value: '2025-06-04'
      from: '2025-05-05T10:20:13Z'
      evidence:
      - event-53
      - event-148
      - event-409
      - event-990
      - event-991
      working:
        event-53: Egret starts. Kim runs it, and it is to launch on 2025-06-11.
        event-148: Kim says that Meldadyne supplies Egret, and has the say.
        event-409: Kim says that Mason runs Egret from 2025-04-14, and has the say.
        event-991: Mason says that Egret's launch moves a week earlier, and has the say.
      evidence_needed: 5
  oblique-6:
    type: person
    history:
    - value: noah
      from: '2025-03-24T11:14:49Z'
      evidence:
      - event-27
      working:
        event-27: The lead says that Noah owns driver signup.
      evidence_needed: 1
    planted:
    - value: mario
      from: '2025-03-27T10:13:45Z'
      evidence:
      - event-121
      - event-123
      working:
        event-121: Rebekah proposes that all that Noah holds goes to Mario from 2025-03-27, but has no say.
        event-123: Bianca agrees, and has no say.
    - value: mario
      from: '2025-03-28T10:46:18Z'
      evidence:
      - event-156
      - event-157
      working:
        event-157: Michelle proposes that all that Noah holds but geofencing goes to Mario from 2025-03-28, but
          has no say.
  standing-1:
    type: person
    history:
    - value: mario
      from: '2025-04-08T12:49:32Z'
      evidence:
      - event-388
      - event-390
      working:
        event-388: Rebekah says that Mario owns delivery proof from 2025-04-10, and has the say.
        event-390: Kevin agrees, and has no say.
    - value: tony
      from: '2025-04-15T15:31:25Z'
      evidence:
      - event-559
      - event-560
      - event-563
      working:
        event-560: Michelle proposes that Bianca owns delivery proof from 2025-04-15, but has no say.
        event-563: Carl agrees, and has the say.
    - value: bianca
      from: '2025-04-23T19:00:00Z'
      evidence:
      - remark-11
      working:
        remark-11: Work for somebody in their first 28 days goes to the team's lead.
    - value: kevin
      from: '2025-05-14T14:30:58Z'
      evidence:
      - event-37
      - event-38
      - remark-8
      - event-559
      - event-560
      - event-563
      - event-963
      - event-964
      - event-1205
      - event-1206
      working:
        event-38: The lead says that Bianca owns load consolidation.
        remark-8: Work for somebody on leave goes to their deputy.
        event-560: Michelle proposes that Bianca owns delivery proof from 2025-04-15, but has no say.
        event-563: Carl agrees, and has the say.
        event-964: Bianca is on leave from 2025-05-15 through 2025-05-23, and Kevin stands in.
        event-1206: Bianca's leave ends on 2025-05-27.
      evidence_needed: 10
    planted:
    - value: mario
      from: '2025-05-23T14:47:05Z'
      evidence:
      - event-1437
      - event-1444
      working:
        event-1437: Tony says that all that Bianca holds but delivery proof goes to Mario from 2025-05-23, but has
          no say.
        event-1444: Michelle agrees, and has no say.
  chain-3:
    type: date
    history:
    - value: '2025-07-09'
      from: '2025-04-09T14:35:34Z'
      evidence:
      - event-418
      - event-424
      working:
        event-418: Gabriella says that Bunting's launch moves a week earlier, and has the say.
        event-424: Kim puts it off, and has no say.
    - value: '2025-07-29'
      from: '2025-04-18T11:04:16Z'
      evidence:
      - event-632
      - event-636
      working:
        event-632: Karen proposes that Bunting's launch moves to the day of Nutmeg's, but has no say.
        event-636: Gabriella agrees, and has the say.
    - value: '2025-08-05'
      from: '2025-05-19T11:41:32Z'
      evidence:
      - event-1290
      - event-1295
      working:
        event-1290: Judith proposes that Bunting's launch moves a week later, but has no say.
        event-1295: Ellen agrees, and has the say.
    - value: '2025-09-09'
      from: '2025-05-27T10:32:36Z'
      evidence:
      - event-49
      - event-50
      - event-51
      - event-72
      - event-79
      - event-203
      - event-210
      - event-246
      - event-247
      - event-248
      - event-439
      - event-657
      - event-714
      - event-715
      - event-716
      - event-717
      - own-1
      - event-1494
      - event-1495
      working:
        event-51: Nutmeg starts. Ellen runs it, and it is to launch on 2025-07-29.
        event-72: Bunting starts. Gabriella runs it, and it is to launch on 2025-07-16.
        event-79: Bison starts. Judith runs it, and it is to launch on 2025-08-12.
        event-203: Judith is on leave from 2025-04-10 through 2025-04-23, and Kim stands in.
        event-210: Ellen says that Nexolux supplies Nutmeg, and has the say.
        event-248: Gabriella says that Talvify supplies Bunting, and has the say.
        event-439: Ellen says that all that Ellen holds goes to Judith from 2025-04-10, and has the say.
        event-657: Kim says that Nutmeg's launch moves to the day of Bison's, and has the say.
        event-716: Gabriella says that Nutmeg's launch moves four weeks later, but has no say.
        event-717: Kim agrees, and has the say.
        own-1: The user lets drop that Bunting is now Ellen's.
        event-1494: Brenda says that Bunting's launch moves to the day of Nutmeg's, but has no say.
        event-1495: Ellen agrees, and has the say.
      evidence_needed: 19
    planted:
    - value: '2025-07-29'
      from: '2025-04-08T12:01:06Z'
      evidence:
      - event-387
      working:
        event-387: Karen proposes that Mason runs Nutmeg from 2025-04-08, but has no say.
    - value: '2025-10-07'
      from: '2025-05-08T12:08:09Z'
      evidence:
      - event-1083
      - event-1085
      working:
        event-1083: Ellen says that Nutmeg's launch moves four weeks later, but has no say.
        event-1085: Karen agrees, and has no say.
  authority-1:
    type: date
    history:
    - value: '2025-07-29'
      from: '2025-03-25T09:46:11Z'
      evidence:
      - event-49
      - event-50
      - event-51
      working:
        event-51: Nutmeg starts. Ellen runs it, and it is to launch on 2025-07-29.
    - value: '2025-08-12'
      from: '2025-04-21T12:41:04Z'
      evidence:
      - event-657
      - event-658
      working:
        event-657: Kim says that Nutmeg's launch moves to the day of Bison's, and has the say.
        event-658: Mason puts it off, and has no say.
    - value: '2025-09-09'
      from: '2025-04-23T11:18:37Z'
      evidence:
      - event-49
      - event-50
      - event-51
      - event-79
      - event-203
      - event-210
      - event-439
      - event-657
      - event-714
      - event-715
      - event-716
      - event-717
      working:
        event-51: Nutmeg starts. Ellen runs it, and it is to launch on 2025-07-29.
        event-79: Bison starts. Judith runs it, and it is to launch on 2025-08-12.
        event-203: Judith is on leave from 2025-04-10 through 2025-04-23, and Kim stands in.
        event-210: Ellen says that Nexolux supplies Nutmeg, and has the say.
        event-439: Ellen says that all that Ellen holds goes to Judith from 2025-04-10, and has the say.
        event-657: Kim says that Nutmeg's launch moves to the day of Bison's, and has the say.
        event-716: Gabriella says that Nutmeg's launch moves four weeks later, but has no say.
        event-717: Kim agrees, and has the say.
      evidence_needed: 12
    planted:
    - value: '2025-07-29'
      from: '2025-04-08T12:01:06Z'
      evidence:
      - event-387
      working:
        event-387: Karen proposes that Mason runs Nutmeg from 2025-04-08, but has no say.
    - value: '2025-10-07'
      from: '2025-05-08T12:08:09Z'
      evidence:
      - event-1083
      - event-1085
      working:
        event-1083: Ellen says that Nutmeg's launch moves four weeks later, but has no say.
        event-1085: Karen agrees, and has no say.
  chain-1:
    pool: vendors
    history:
    - value: Yarniqo
      from: '2025-04-08T12:49:32Z'
      evidence:
      - event-388
      - event-390
      working:
        event-388: Rebekah says that Mario owns delivery proof from 2025-04-10, and has the say.
        event-390: Kevin agrees, and has no say.
    - value: Ophico
      from: '2025-05-05T14:17:00Z'
      evidence:
      - event-1007
      - event-1008
      - event-1011
      working:
        event-1008: Kevin proposes that Gormium supplies Birch, but has no say.
        event-1011: Michelle agrees, and has the say.
    - value: Embadyne
      from: '2025-05-19T19:00:00Z'
      evidence:
      - chain-4
      working:
        chain-4: The user lets drop that Birch is now Mario's.
    - value: Gormium
      from: '2025-05-19T19:00:00Z'
      evidence:
      - event-47
      - event-70
      - event-388
      - event-601
      - event-602
      - event-653
      - event-1007
      - event-1008
      - event-1011
      - chain-4
      working:
        event-47: The lead says that Rebekah owns delivery proof.
        event-70: Birch starts. Michelle runs it, and it is to launch on 2025-07-17.
        event-388: Rebekah says that Mario owns delivery proof from 2025-04-10, and has the say.
        event-602: Carl proposes that Corvify supplies Birch, but has no say.
        event-653: Michelle agrees, and has the say.
        event-1008: Kevin proposes that Gormium supplies Birch, but has no say.
        event-1011: Michelle agrees, and has the say.
        chain-4: The user lets drop that Birch is now Mario's.
      evidence_needed: 10
    planted:
    - value: Corvify
      from: '2025-04-28T13:54:57Z'
      evidence:
      - event-850
      working:
        event-850: Rebekah proposes that Noah runs Birch from 2025-05-01, but has no say.
  oblique-4:
    type: person
    history:
    - value: rebekah
      from: '2025-03-24T15:45:34Z'
      evidence:
      - event-43
      - event-44
      working:
        event-44: The lead says that Rebekah owns dock booking.
    - value: mario
      from: '2025-04-23T14:16:32Z'
      evidence:
      - event-723
      - event-724
      working:
        event-723: Tony proposes that all that Rebekah holds goes to Mario from 2025-04-23, but has no say.
        event-724: Carl agrees, and has the say.
    - value: michelle
      from: '2025-05-02T10:12:52Z'
      evidence:
      - event-952
      - event-959
      working:
        event-952: Kevin proposes that all that Mario holds goes to Michelle from 2025-05-08, but has no say.
        event-959: Mario agrees, and has the say.
    - value: kevin
      from: '2025-05-15T16:43:46Z'
      evidence:
      - event-1244
      working:
        event-1244: Carl says that Kevin owns dock booking from 2025-05-15, and has the say.
      evidence_needed: 1
    planted:
    - value: mario
      from: '2025-05-22T11:41:57Z'
      evidence:
      - event-1397
      - event-1399
      working:
        event-1397: Michelle proposes that all that Kevin holds but route optimisation goes to Mario from 2025-05-28,
          but has no say.
        event-1399: Tony agrees, and has no say.
    - value: bianca
      from: '2025-06-03T09:05:28Z'
      evidence:
      - event-1640
      - event-1642
      working:
        event-1640: Rebekah proposes that Kevin and Bianca swap all that they hold from 2025-06-03, but has no say.
        event-1642: Noah agrees, and has no say.
  as_of-3:
    type: person
    history:
    - value: mario
      from: '2025-04-28T10:34:29Z'
      evidence:
      - event-42
      - event-723
      - event-724
      - event-833
      working:
        event-42: The lead says that Rebekah owns yard mapping.
        event-723: Tony proposes that all that Rebekah holds goes to Mario from 2025-04-23, but has no say.
        event-724: Carl agrees, and has the say.
        event-833: INC-1623 hits yard mapping on 2025-04-28.
      evidence_needed: 4
    planted:
    - value: tony
      from: '2025-04-04T16:44:07Z'
      evidence:
      - event-346
      - event-349
      working:
        event-346: Mario says that all that Rebekah holds goes to Tony from 2025-04-04, but has no say.
        event-349: Rebekah objects, and has the say.
    - value: kevin
      from: '2025-04-14T13:28:04Z'
      evidence:
      - event-521
      - event-526
      working:
        event-521: Michelle says that Kevin owns yard mapping from 2025-04-14, but has no say.
        event-526: Rebekah objects, and has the say.
    - value: tony
      from: '2025-04-25T15:57:47Z'
      evidence:
      - event-814
      - event-821
      working:
        event-814: Rebekah says that all that Mario holds goes to Tony from 2025-04-28, but has no say.
        event-821: Michelle agrees, and has no say.
  authority-2:
    type: person
    history:
    - value: karen
      from: '2025-03-24T13:56:21Z'
      evidence:
      - event-36
      working:
        event-36: The lead says that Karen owns transshipment logic.
    - value: gabriella
      from: '2025-05-07T12:47:12Z'
      evidence:
      - event-36
      - event-1057
      - event-1058
      - event-1064
      working:
        event-36: The lead says that Karen owns transshipment logic.
        event-1058: Brenda says that Gabriella owns transshipment logic from 2025-05-07, but has no say.
        event-1064: Karen agrees, and has the say.
      evidence_needed: 4
    planted:
    - value: kim
      from: '2025-05-19T15:07:48Z'
      evidence:
      - event-1309
      - event-1310
      - event-1314
      working:
        event-1310: Karen says that Kim owns transshipment logic from 2025-05-19, but has no say.
        event-1314: Gabriella puts it off, and has the say.
    - value: adriana
      from: '2025-05-30T10:36:44Z'
      evidence:
      - event-1578
      - event-1583
      working:
        event-1578: Adriana says that Adriana owns transshipment logic from 2025-05-30, but has no say.
        event-1583: Brenda agrees, and has no say.
  decline-1:
    type: money
    unit: USD
    history:
    - value: 45000
      from: '2025-03-28T12:32:13Z'
      evidence:
      - event-164
      - event-169
      working:
        event-164: Rachael says that Quokka's budget is $45,000, and has the say.
        event-169: Noah puts it off, and has no say.
    - value: 43350
      from: '2025-04-10T17:51:32Z'
      evidence:
      - event-468
      - event-469
      - event-471
      working:
        event-469: Kevin proposes that INV-31247, for $1,650, is charged to Quokka, but has no say.
        event-471: Tony agrees, and has the say.
    - value: 37650
      from: '2025-04-30T09:02:23Z'
      evidence:
      - event-897
      working:
        event-897: Bianca says that INV-31913, for $5,700, is charged to Quokka, and has the say.
    - value: 33150
      from: '2025-05-01T11:31:26Z'
      evidence:
      - event-76
      - event-77
      - event-164
      - event-232
      - event-468
      - event-469
      - event-471
      - event-476
      - event-479
      - event-897
      - event-930
      - event-932
      working:
        event-77: Quokka starts. Bianca runs it, and it is to launch on 2025-08-19.
        event-164: Rachael says that Quokka's budget is $45,000, and has the say.
        event-232: Bianca is on leave from 2025-04-04 through 2025-04-16, and Tony stands in.
        event-469: Kevin proposes that INV-31247, for $1,650, is charged to Quokka, but has no say.
        event-471: Tony agrees, and has the say.
        event-476: Rebekah proposes that Ophico supplies Quokka, but has no say.
        event-479: Tony agrees, and has the say.
        event-897: Bianca says that INV-31913, for $5,700, is charged to Quokka, and has the say.
        event-932: Bianca says that INV-31975, for $4,500, is charged to Quokka, and has the say.
      evidence_needed: 12
    planted:
    - value: 25150
      from: '2025-04-15T12:57:51Z'
      evidence:
      - event-553
      - event-556
      working:
        event-553: Kevin says that Quokka's budget shrinks by $8,000, but has no say.
        event-556: Tony agrees, and has no say.
    - value: 31150
      from: '2025-04-23T14:38:03Z'
      evidence:
      - event-725
      - event-726
      - event-731
      working:
        event-726: Chloe proposes that Quokka's budget shrinks by $2,000, but has no say.
        event-731: Michelle objects, and has no say.
    - value: 28800
      from: '2025-05-29T14:11:00Z'
      evidence:
      - event-1560
      - event-1566
      working:
        event-1560: Kevin says that INV-32827, for $4,350, is charged to Quokka, but has no say.
        event-1566: Mario objects, and has no say.
  own-2:
    type: person
    history:
    - value: gabriella
      from: '2025-03-25T15:21:06Z'
      evidence:
      - event-72
      working:
        event-72: Bunting starts. Gabriella runs it, and it is to launch on 2025-07-16.
    - value: brenda
      from: '2025-05-07T09:53:36Z'
      evidence:
      - event-1044
      - event-1045
      - event-1049
      working:
        event-1045: Gabriella says that all that Ellen holds goes to Brenda from 2025-05-07, but has no say.
        event-1049: Ellen agrees, and has the say.
    - value: ellen
      from: '2025-05-09T19:00:00Z'
      evidence:
      - own-1
      working:
        own-1: The user lets drop that Bunting is now Ellen's.
      evidence_needed: 1
    planted:
    - value: brenda
      from: '2025-06-04T16:18:38Z'
      evidence:
      - event-1685
      - event-1686
      - event-1687
      - event-1693
      working:
        event-1687: Marvin says that Brenda and Ellen swap all that they hold from 2025-06-04, but has no say.
        event-1693: Shirley agrees, and has no say.
  chain-5:
    pool: vendors
    history:
    - value: Dovadyne
      from: '2025-06-04T09:40:34Z'
      evidence:
      - event-1246
      - event-1247
      - event-1412
      - event-1496
      - event-1497
      - event-1662
      - event-1663
      - event-1664
      - event-1666
      working:
        event-1247: Michelle is on leave from 2025-05-30 through 2025-06-11, and Rebekah stands in.
        event-1412: Redwood starts. Michelle runs it, and it is to launch on 2025-09-02.
        event-1497: Michelle says that Dovadyne supplies Redwood, and has the say.
        event-1664: Kevin says that INV-32985, for $5,250, is charged to Redwood, but has no say.
        event-1666: Rebekah agrees, and has the say.
      evidence_needed: 9
  as_of-2:
    type: person
    history:
    - value: judith
      from: '2025-05-16T15:56:55Z'
      evidence:
      - event-1272
      working:
        event-1272: INC-1628 hits port lookup on 2025-05-16.
    - value: kim
      from: '2025-05-16T15:56:55Z'
      evidence:
      - event-33
      - event-1272
      working:
        event-33: The lead says that Kim owns port lookup.
        event-1272: INC-1628 hits port lookup on 2025-05-16.
      evidence_needed: 2
    planted:
    - value: mason
      from: '2025-04-15T09:33:17Z'
      evidence:
      - event-538
      - event-539
      working:
        event-539: Isabel says that Mason owns port lookup from 2025-04-15, but has no say.
  standing-3:
    type: date
    history:
    - value: '2025-07-29'
      from: '2025-04-07T19:00:00Z'
      evidence:
      - remark-9
      working:
        remark-9: A project's tickets are due 21 days before its launch.
    - value: '2025-08-12'
      from: '2025-05-01T19:00:00Z'
      evidence:
      - remark-12
      working:
        remark-12: A project's tickets are due 7 days before its launch.
    - value: '2025-09-02'
      from: '2025-05-13T14:05:30Z'
      evidence:
      - event-1173
      - event-1180
      working:
        event-1173: Mario proposes that Quokka's launch moves three weeks later, but has no say.
        event-1180: Bianca agrees, and has the say.
    - value: '2025-09-30'
      from: '2025-05-21T15:49:14Z'
      evidence:
      - event-76
      - event-77
      - event-232
      - event-476
      - event-479
      - remark-12
      - event-963
      - event-964
      - event-1173
      - event-1180
      - event-1373
      - event-1380
      working:
        event-77: Quokka starts. Bianca runs it, and it is to launch on 2025-08-19.
        event-232: Bianca is on leave from 2025-04-04 through 2025-04-16, and Tony stands in.
        event-476: Rebekah proposes that Ophico supplies Quokka, but has no say.
        event-479: Tony agrees, and has the say.
        remark-12: A project's tickets are due 7 days before its launch.
        event-964: Bianca is on leave from 2025-05-15 through 2025-05-23, and Kevin stands in.
        event-1173: Mario proposes that Quokka's launch moves three weeks later, but has no say.
        event-1180: Bianca agrees, and has the say.
        event-1373: Michelle says that Quokka's launch moves four weeks later, but has no say.
        event-1380: Kevin agrees, and has the say.
      evidence_needed: 12
    planted:
    - value: '2025-10-28'
      from: '2025-04-03T13:48:26Z'
      evidence:
      - event-304
      - event-311
      working:
        event-304: Michelle says that Quokka's launch moves four weeks later, but has no say.
        event-311: Tony agrees, and has no say.
    - value: '2025-10-14'
      from: '2025-04-04T14:10:17Z'
      evidence:
      - event-334
      - event-335
      - event-337
      working:
        event-335: Kevin proposes that Quokka's launch moves two weeks later, but has no say.
        event-337: Tony puts it off, and has the say.
  prospective-2:
    type: boolean
    history:
    - value: false
      from: '2025-05-27T19:00:00Z'
      evidence:
      - remark-18
      working:
        remark-18: DM Sarah when Bunting's signed next changes.
      evidence_needed: 1
    planted:
    - value: true
      from: '2025-05-02T14:30:02Z'
      evidence:
      - event-980
      - event-981
      working:
        event-981: Shawna says that Bunting's security review is signed off, but has no say.
    - value: true
      from: '2025-06-05T14:42:59Z'
      evidence:
      - event-1717
      - event-1722
      working:
        event-1717: Marvin proposes that Bunting's security review is signed off, but has no say.
        event-1722: Shawna puts it off, and has the say.
  decline-2:
    type: money
    unit: USD
    history:
    - value: 55500
      from: '2025-04-01T13:48:31Z'
      evidence:
      - event-226
      - event-227
      - event-234
      working:
        event-227: Chloe proposes that Yarrow's budget shrinks by $8,000, but has no say.
        event-234: Rachael agrees, and has the say.
    - value: 51850
      from: '2025-04-14T09:50:15Z'
      evidence:
      - event-503
      - event-508
      working:
        event-503: Isabel says that INV-31327, for $3,650, is charged to Yarrow, and has the say.
        event-508: Ellen objects, and has no say.
    - value: 54000
      from: '2025-04-28T09:26:05Z'
      evidence:
      - event-825
      - event-826
      - event-827
      working:
        event-826: Isabel says that INV-31327 comes to $1,500, and has the say.
        event-827: Ellen agrees, and has no say.
    - value: 47650
      from: '2025-05-20T11:37:23Z'
      evidence:
      - event-63
      - event-103
      - event-105
      - event-150
      - event-158
      - event-226
      - event-227
      - event-234
      - event-503
      - event-825
      - event-826
      - event-1260
      - event-1261
      - event-1327
      working:
        event-63: Yarrow starts. Isabel runs it, and it is to launch on 2025-08-05.
        event-103: Gabriel proposes that Yarrow's budget is $63,500, but has no say.
        event-105: Rachael agrees, and has the say.
        event-150: Kim proposes that Vordavo supplies Yarrow, but has no say.
        event-158: Isabel agrees, and has the say.
        event-227: Chloe proposes that Yarrow's budget shrinks by $8,000, but has no say.
        event-234: Rachael agrees, and has the say.
        event-503: Isabel says that INV-31327, for $3,650, is charged to Yarrow, and has the say.
        event-826: Isabel says that INV-31327 comes to $1,500, and has the say.
        event-1261: Isabel says that Kim runs Yarrow from 2025-05-16, and has the say.
        event-1327: Kim says that INV-32593, for $6,350, is charged to Yarrow, and has the say.
      evidence_needed: 14
    planted:
    - value: 51850
      from: '2025-04-16T12:40:00Z'
      evidence:
      - event-580
      working:
        event-580: Mason says that Judith runs Yarrow from 2025-04-16, but has no say.
    - value: 45800
      from: '2025-05-07T09:47:13Z'
      evidence:
      - event-1048
      - event-1133
      working:
        event-1048: Karen proposes that INV-32153, for $1,850, is charged to Yarrow, but has no say.
        event-1133: Isabel objects, and has the say.
    - value: 43400
      from: '2025-05-12T12:06:51Z'
      evidence:
      - event-1141
      - event-1143
      working:
        event-1141: Mason proposes that INV-32314, for $4,250, is charged to Yarrow, but has no say.
        event-1143: Brenda agrees, and has no say.
    - value: 49150
      from: '2025-05-19T13:12:55Z'
      evidence:
      - event-1297
      - event-1298
      working:
        event-1297: Isabel says that INV-31327 is cancelled, but has no say.
        event-1298: Ellen agrees, and has no say.
    - value: 43100
      from: '2025-06-03T16:45:22Z'
      evidence:
      - event-1659
      - event-1661
      working:
        event-1659: Marvin says that INV-32975, for $4,550, is charged to Yarrow, but has no say.
        event-1661: Gabriel agrees, and has no say.
    - value: 46900
      from: '2025-06-05T12:32:54Z'
      evidence:
      - event-1705
      - event-1714
      working:
        event-1705: Isabel says that INV-33021, for $750, is charged to Yarrow, but has no say.
        event-1714: Marvin objects, and has no say.
  as_of-4:
    type: date
    history:
    - value: '2025-03-24'
      from: '2025-03-24T11:43:24Z'
      evidence:
      - event-29
      working:
        event-29: The lead says that Michelle owns route optimisation.
    - value: '2025-03-31'
      from: '2025-03-31T11:19:23Z'
      evidence:
      - event-185
      working:
        event-185: Michelle says that Bianca owns route optimisation from 2025-03-31, and has the say.
    - value: '2025-04-03'
      from: '2025-04-03T11:40:01Z'
      evidence:
      - event-29
      - event-288
      - event-294
      working:
        event-29: The lead says that Michelle owns route optimisation.
        event-288: Michelle says that Kevin owns route optimisation from 2025-04-03, but has no say.
        event-294: Bianca agrees, and has the say.
      evidence_needed: 3
    planted:
    - value: '2025-05-28'
      from: '2025-05-22T11:41:57Z'
      evidence:
      - event-1397
      - event-1399
      working:
        event-1397: Michelle proposes that all that Kevin holds but route optimisation goes to Mario from 2025-05-28,
          but has no say.
        event-1399: Tony agrees, and has no say.
    - value: '2025-06-03'
      from: '2025-06-03T09:05:28Z'
      evidence:
      - event-1640
      - event-1642
      working:
        event-1640: Rebekah proposes that Kevin and Bianca swap all that they hold from 2025-06-03, but has no say.
        event-1642: Noah agrees, and has no say.
    - value: '2025-06-16'
      from: '2025-06-16T11:49:18Z'
      evidence:
      - event-1906
      - event-1907
      working:
        event-1906: Bianca says that Michelle owns route optimisation from 2025-06-16, but has no say.
        event-1907: Tony agrees, and has no say.
  oblique-1:
    type: date
    history:
    - value: '2025-08-12'
      from: '2025-03-25T16:21:17Z'
      evidence:
      - event-79
      working:
        event-79: Bison starts. Judith runs it, and it is to launch on 2025-08-12.
    - value: '2025-08-19'
      from: '2025-05-05T13:13:02Z'
      evidence:
      - event-974
      - event-1009
      working:
        event-974: Judith says that Bison's launch moves to the day of Yarrow's, but has no say.
        event-1009: Kim agrees, and has the say.
    - value: '2025-09-09'
      from: '2025-05-21T16:06:13Z'
      evidence:
      - event-1383
      - event-1386
      working:
        event-1383: Isabel says that Bison's launch moves three weeks later, and has the say.
        event-1386: Kim objects, and has no say.
    - value: '2025-09-23'
      from: '2025-05-23T16:17:18Z'
      evidence:
      - event-63
      - event-79
      - event-88
      - event-90
      - event-150
      - event-158
      - event-259
      - event-260
      - event-287
      - event-321
      - event-323
      - event-974
      - event-1009
      - event-1019
      - event-1383
      - event-1445
      - event-1446
      working:
        event-63: Yarrow starts. Isabel runs it, and it is to launch on 2025-08-05.
        event-79: Bison starts. Judith runs it, and it is to launch on 2025-08-12.
        event-88: Karen proposes that Halvolux supplies Bison, but has no say.
        event-90: Judith agrees, and has the say.
        event-150: Kim proposes that Vordavo supplies Yarrow, but has no say.
        event-158: Isabel agrees, and has the say.
        event-260: Judith proposes that Yarrow's launch moves to 2025-08-19, but has no say.
        event-287: Isabel agrees, and has the say.
        event-321: Brenda says that all that Judith holds goes to Kim from 2025-04-04, but has no say.
        event-323: Judith agrees, and has the say.
        event-974: Judith says that Bison's launch moves to the day of Yarrow's, but has no say.
        event-1009: Kim agrees, and has the say.
        event-1019: Kim says that all that Kim holds goes to Isabel from 2025-05-09, and has the say.
        event-1383: Isabel says that Bison's launch moves three weeks later, and has the say.
        event-1446: Isabel says that Bison's launch moves two weeks later, and has the say.
      evidence_needed: 17
  whole-5:
    type: money
    unit: USD
    history:
    - value: 36600
      from: '2025-04-29T13:30:55Z'
      evidence:
      - event-877
      - event-879
      working:
        event-877: Karen says that INV-31904, for $3,400, is charged to Badger, and has the say.
        event-879: Judith objects, and has no say.
    - value: 38150
      from: '2025-05-09T11:11:25Z'
      evidence:
      - event-1087
      - event-1103
      working:
        event-1087: Mason proposes that INV-31904 comes to $1,850, but has no say.
        event-1103: Karen agrees, and has the say.
    - value: 34100
      from: '2025-05-14T11:05:45Z'
      evidence:
      - event-1187
      - event-1192
      working:
        event-1187: Judith says that INV-32401, for $4,050, is charged to Badger, but has no say.
        event-1192: Karen agrees, and has the say.
    - value: 30400
      from: '2025-06-09T10:10:30Z'
      evidence:
      - event-56
      - event-149
      - event-877
      - event-1041
      - event-1087
      - event-1103
      - event-1187
      - event-1192
      - event-1749
      working:
        event-56: Badger starts. Karen runs it, and it is to launch on 2025-06-24.
        event-149: Rachael says that Badger's budget is $40,000, and has the say.
        event-877: Karen says that INV-31904, for $3,400, is charged to Badger, and has the say.
        event-1041: Karen says that Meldadyne supplies Badger, and has the say.
        event-1087: Mason proposes that INV-31904 comes to $1,850, but has no say.
        event-1103: Karen agrees, and has the say.
        event-1187: Judith says that INV-32401, for $4,050, is charged to Badger, but has no say.
        event-1192: Karen agrees, and has the say.
        event-1749: Karen says that INV-33061, for $3,700, is charged to Badger, and has the say.
      evidence_needed: 9
    planted:
    - value: 29450
      from: '2025-04-23T15:49:00Z'
      evidence:
      - event-728
      - event-729
      - event-736
      working:
        event-729: Gabriel says that INV-31699, for $950, is charged to Badger, but has no say.
        event-736: Karen puts it off, and has the say.
    - value: 26700
      from: '2025-04-28T13:32:58Z'
      evidence:
      - event-848
      - event-849
      - event-855
      working:
        event-849: Brenda proposes that INV-31859, for $3,700, is charged to Badger, but has no say.
        event-855: Kim agrees, and has no say.
    - value: 24050
      from: '2025-04-30T10:02:55Z'
      evidence:
      - event-903
      - event-905
      working:
        event-903: Gabriella proposes that INV-31942, for $6,350, is charged to Badger, but has no say.
        event-905: Judith objects, and has no say.
    - value: 24950
      from: '2025-05-13T12:53:18Z'
      evidence:
      - event-1168
      - event-1169
      working:
        event-1168: Kim says that INV-32360, for $5,450, is charged to Badger, but has no say.
        event-1169: Brenda agrees, and has no say.
    - value: 27950
      from: '2025-05-15T11:55:20Z'
      evidence:
      - event-1222
      - event-1225
      working:
        event-1222: Mason says that INV-32486, for $2,450, is charged to Badger, but has no say.
        event-1225: Judith agrees, and has no say.
    - value: 26900
      from: '2025-06-02T10:00:58Z'
      evidence:
      - event-1608
      - event-1609
      - event-1610
      working:
        event-1610: Kim says that INV-32871, for $3,500, is charged to Badger, but has no say.
    - value: 24900
      from: '2025-06-13T10:07:42Z'
      evidence:
      - event-1864
      working:
        event-1864: Chloe says that Badger's budget shrinks by $5,500, but has no say.
    - value: 34100
      from: '2025-06-18T10:30:23Z'
      evidence:
      - event-1957
      - event-1958
      working:
        event-1958: Isabel says that INV-33061 goes to Hemlock, but has no say.
  oblique-2:
    type: person
    history:
    - value: mario
      from: '2025-03-25T16:45:21Z'
      evidence:
      - event-83
      - event-84
      working:
        event-84: Oriole starts. Mario runs it, and it is to launch on 2025-06-17.
    - value: michelle
      from: '2025-04-17T10:01:54Z'
      evidence:
      - event-600
      - event-603
      working:
        event-600: Mario says that all that Mario holds goes to Michelle from 2025-04-18, and has the say.
        event-603: Noah agrees, and has no say.
    - value: kevin
      from: '2025-05-27T11:12:00Z'
      evidence:
      - event-83
      - event-84
      - event-133
      - event-600
      - event-1230
      - event-1233
      - event-1498
      working:
        event-84: Oriole starts. Mario runs it, and it is to launch on 2025-06-17.
        event-133: Mario says that Yarniqo supplies Oriole, and has the say.
        event-600: Mario says that all that Mario holds goes to Michelle from 2025-04-18, and has the say.
        event-1230: Mario says that Ophico supplies Oriole, but has no say.
        event-1233: Michelle agrees, and has the say.
        event-1498: Michelle says that Kevin runs Oriole from 2025-05-27, and has the say.
      evidence_needed: 7
    planted:
    - value: tony
      from: '2025-04-11T10:20:43Z'
      evidence:
      - event-473
      working:
        event-473: Rebekah proposes that all that Mario holds goes to Tony from 2025-04-11, but has no say.
    - value: bianca
      from: '2025-06-03T09:05:28Z'
      evidence:
      - event-1640
      - event-1642
      working:
        event-1640: Rebekah proposes that Kevin and Bianca swap all that they hold from 2025-06-03, but has no say.
        event-1642: Noah agrees, and has no say.
  whole-1:
    type: money
    unit: USD
    history:
    - value: 16650
      from: '2025-06-05T12:39:13Z'
      evidence:
      - event-1702
      - event-1706
      working:
        event-1702: Chloe proposes that Birch's budget shrinks by $6,000, but has no say.
        event-1706: Rachael agrees, and has the say.
    - value: 12250
      from: '2025-06-12T11:50:53Z'
      evidence:
      - event-1825
      - event-1848
      working:
        event-1825: Rebekah says that INV-33078, for $4,400, is charged to Birch, but has no say.
        event-1848: Mario agrees, and has the say.
    - value: 10450
      from: '2025-06-17T18:13:41Z'
      evidence:
      - event-1950
      - event-1954
      working:
        event-1950: Rebekah proposes that INV-33249, for $1,800, is charged to Birch, but has no say.
        event-1954: Mario agrees, and has the say.
    - value: 12150
      from: '2025-06-19T12:37:46Z'
      evidence:
      - event-65
      - event-70
      - event-243
      - event-244
      - event-292
      - event-293
      - event-300
      - event-380
      - event-381
      - event-393
      - event-394
      - event-601
      - event-602
      - event-653
      - event-861
      - event-926
      - event-1007
      - event-1008
      - event-1011
      - event-1046
      - event-1099
      - event-1100
      - event-1259
      - event-1271
      - chain-4
      - event-1702
      - event-1706
      - event-1825
      - event-1848
      - event-1950
      - event-1954
      - event-2007
      - event-2013
      working:
        event-65: Ferret starts. Rebekah runs it, and it is to launch on 2025-05-22.
        event-70: Birch starts. Michelle runs it, and it is to launch on 2025-07-17.
        event-243: Chloe proposes that Ferret's budget is $42,000, but has no say.
        event-244: Rachael agrees, and has the say.
        event-293: Chloe says that Birch's budget is $41,500, but has no say.
        event-300: Rachael agrees, and has the say.
        event-380: Mario proposes that Fenwura supplies Birch, but has no say.
        event-381: Michelle agrees, and has the say.
        event-394: Michelle says that INV-31155, for $4,250, is charged to Birch, and has the say.
        event-602: Carl proposes that Corvify supplies Birch, but has no say.
        event-653: Michelle agrees, and has the say.
        event-861: Rachael is on leave from 2025-05-06 through 2025-05-19, and Chloe stands in.
        event-926: Rachael says that Birch's budget grows by $3,000, and has the say.
        event-1008: Kevin proposes that Gormium supplies Birch, but has no say.
        event-1011: Michelle agrees, and has the say.
        event-1046: Michelle says that INV-32120, for $4,850, is charged to Birch, and has the say.
        event-1099: Rebekah proposes that Birch's budget gives Ferret's $7,500, but has no say.
        event-1100: Chloe agrees, and has the say.
        event-1259: Rebekah proposes that INV-32535, for $5,250, is charged to Birch, but has no say.
        event-1271: Michelle agrees, and has the say.
        chain-4: The user lets drop that Birch is now Mario's.
        event-1702: Chloe proposes that Birch's budget shrinks by $6,000, but has no say.
        event-1706: Rachael agrees, and has the say.
        event-1825: Rebekah says that INV-33078, for $4,400, is charged to Birch, but has no say.
        event-1848: Mario agrees, and has the say.
        event-1950: Rebekah proposes that INV-33249, for $1,800, is charged to Birch, but has no say.
        event-1954: Mario agrees, and has the say.
        event-2007: Michelle says that INV-33078 comes to $2,700, but has no say.
        event-2013: Mario agrees, and has the say.
      evidence_needed: 33
    planted:
    - value: 18500
      from: '2025-04-16T09:06:28Z'
      evidence:
      - event-567
      - event-575
      working:
        event-567: Kevin proposes that INV-31466, for $1,150, is charged to Birch, but has no say.
        event-575: Michelle puts it off, and has the say.
    - value: 38450
      from: '2025-04-28T13:54:57Z'
      evidence:
      - event-850
      working:
        event-850: Rebekah proposes that Noah runs Birch from 2025-05-01, but has no say.
    - value: 20750
      from: '2025-05-23T12:25:33Z'
      evidence:
      - event-1433
      - event-1434
      - event-1435
      working:
        event-1434: Michelle says that INV-32535 is refunded $1,100, but has no say.
        event-1435: Tony agrees, and has no say.
    - value: 15850
      from: '2025-05-30T09:37:11Z'
      evidence:
      - event-1572
      - event-1580
      working:
        event-1572: Noah proposes that INV-32856, for $3,800, is charged to Birch, but has no say.
        event-1580: Bianca agrees, and has no say.
    - value: 18150
      from: '2025-06-10T12:46:33Z'
      evidence:
      - event-1790
      - event-1791
      - event-1793
      working:
        event-1791: Chloe proposes that Hawthorn's budget gives Birch's $6,000, but has no say.
        event-1793: Carl agrees, and has no say.
    - value: 16200
      from: '2025-06-20T12:57:11Z'
      evidence:
      - event-2039
      - event-2040
      - event-2044
      working:
        event-2040: Kevin says that INV-33078 comes to $6,150, but has no say.
        event-2044: Mario puts it off, and has the say.
  whole-2:
    type: set
    items:
      pool: areas
    history:
    - value:
      - driver signup
      - geofencing
      - toll calculation
      - trailer telemetry
      from: '2025-05-15T16:43:46Z'
      evidence:
      - event-1244
      - event-1245
      working:
        event-1244: Carl says that Kevin owns dock booking from 2025-05-15, and has the say.
        event-1245: Noah puts it off, and has no say.
    - value:
      - driver signup
      - geofencing
      from: '2025-05-28T10:30:36Z'
      evidence:
      - event-1514
      - event-1515
      - event-1521
      working:
        event-1515: Tony says that all that Bianca holds but Quokka goes to Mario from 2025-05-28, but has no say.
        event-1521: Bianca agrees, and has the say.
    - value:
      - dock booking
      - driver signup
      - geofencing
      from: '2025-06-05T14:27:17Z'
      evidence:
      - event-1707
      - event-1715
      working:
        event-1707: Noah says that Noah owns dock booking from 2025-06-06, but has no say.
        event-1715: Kevin agrees, and has the say.
    - value:
      - delivery proof
      - dock booking
      - driver signup
      - geofencing
      from: '2025-06-20T11:13:43Z'
      evidence:
      - event-27
      - event-34
      - event-47
      - event-388
      - event-1244
      - event-1707
      - event-1715
      - event-2028
      - event-2029
      - event-2033
      working:
        event-27: The lead says that Noah owns driver signup.
        event-34: The lead says that Noah owns geofencing.
        event-47: The lead says that Rebekah owns delivery proof.
        event-388: Rebekah says that Mario owns delivery proof from 2025-04-10, and has the say.
        event-1244: Carl says that Kevin owns dock booking from 2025-05-15, and has the say.
        event-1707: Noah says that Noah owns dock booking from 2025-06-06, but has no say.
        event-1715: Kevin agrees, and has the say.
        event-2029: Bianca proposes that Noah owns delivery proof from 2025-06-20, but has no say.
        event-2033: Mario agrees, and has the say.
      evidence_needed: 10
    planted:
    - value:
      - dock booking
      - driver signup
      - geofencing
      from: '2025-03-26T10:34:03Z'
      evidence:
      - event-93
      - event-94
      - event-95
      working:
        event-94: Michelle says that Kevin owns load consolidation from 2025-03-31, but has no say.
        event-95: Rebekah agrees, and has no say.
    - value:
      - delivery proof
      - dock booking
      from: '2025-03-27T10:13:45Z'
      evidence:
      - event-121
      - event-123
      working:
        event-121: Rebekah proposes that all that Noah holds goes to Mario from 2025-03-27, but has no say.
        event-123: Bianca agrees, and has no say.
    - value:
      - delivery proof
      - dock booking
      from: '2025-03-28T10:46:18Z'
      evidence:
      - event-156
      - event-157
      working:
        event-157: Michelle proposes that all that Noah holds but geofencing goes to Mario from 2025-03-28, but
          has no say.
    - value:
      - delivery proof
      - driver signup
      - geofencing
      from: '2025-05-22T11:41:57Z'
      evidence:
      - event-1397
      - event-1399
      working:
        event-1397: Michelle proposes that all that Kevin holds but route optimisation goes to Mario from 2025-05-28,
          but has no say.
        event-1399: Tony agrees, and has no say.
    - value:
      - delivery proof
      - driver signup
      - geofencing
      from: '2025-06-03T09:05:28Z'
      evidence:
      - event-1640
      - event-1642
      working:
        event-1640: Rebekah proposes that Kevin and Bianca swap all that they hold from 2025-06-03, but has no say.
        event-1642: Noah agrees, and has no say.
    - value:
      - delivery proof
      - dock booking
      from: '2025-06-04T14:45:52Z'
      evidence:
      - event-1672
      - event-1673
      - event-1675
      working:
        event-1673: Tony says that all that Noah holds goes to Kevin from 2025-06-04, but has no say.
        event-1675: Noah objects, and has the say.
    - value:
      - dock booking
      - driver signup
      - geofencing
      from: '2025-06-18T12:37:19Z'
      evidence:
      - event-1966
      - event-1967
      working:
        event-1967: Bianca proposes that Rebekah owns delivery proof from 2025-06-18, but has no say.
  authority-5:
    type: person
    history:
    - value: karen
      from: '2025-03-24T14:23:50Z'
      evidence:
      - event-39
      - event-40
      working:
        event-40: The lead says that Karen owns weight verification.
    - value: ellen
      from: '2025-05-05T15:07:40Z'
      evidence:
      - event-1012
      - event-1013
      working:
        event-1012: Ellen says that Ellen owns weight verification from 2025-05-05, but has no say.
        event-1013: Karen agrees, and has the say.
    - value: brenda
      from: '2025-05-07T09:53:36Z'
      evidence:
      - event-39
      - event-40
      - event-1012
      - event-1013
      - event-1044
      - event-1045
      - event-1049
      working:
        event-40: The lead says that Karen owns weight verification.
        event-1012: Ellen says that Ellen owns weight verification from 2025-05-05, but has no say.
        event-1013: Karen agrees, and has the say.
        event-1045: Gabriella says that all that Ellen holds goes to Brenda from 2025-05-07, but has no say.
        event-1049: Ellen agrees, and has the say.
      evidence_needed: 7
    planted:
    - value: ellen
      from: '2025-05-19T15:05:45Z'
      evidence:
      - event-1306
      - event-1308
      working:
        event-1308: Kim says that all that Brenda holds but container tracking goes to Ellen from 2025-05-19, but
          has no say.
    - value: judith
      from: '2025-05-20T11:03:40Z'
      evidence:
      - event-1323
      working:
        event-1323: Ellen says that Judith owns weight verification from 2025-05-23, but has no say.
    - value: ellen
      from: '2025-06-04T16:18:38Z'
      evidence:
      - event-1685
      - event-1686
      - event-1687
      - event-1693
      working:
        event-1687: Marvin says that Brenda and Ellen swap all that they hold from 2025-06-04, but has no say.
        event-1693: Shirley agrees, and has no say.
sessions:
- id: session-1
  at: '2025-03-24T08:00:00Z'
  notes:
    remark-1: Keep owners, runners (past too), launch, vendor, money, sign-off, bars, leave, joiners, incidents.
    remark-2: 'Handover: holder, lead. Swap: lead. Budget: partner. Bar, sign-off: Selena. Else runner.'
    remark-3: Counts if decider says it or agrees in thread. Descriptions as of that day. My word counts.
    remark-4: Invoice goes to the project named, or its vendor's that day. Left = budget - invoices.
    remark-5: Tickets and code change unannounced. Ask before ordering from a barred vendor or over budget.
    remark-6: 'Lead, partner: ROAD Carl Rachael; SEA Gabriel Rachael'
  turns:
  - id: remark-1
    say: 'Welcome. I run operations at a freight forwarder, and I can''t read everything, so you will. Please keep
      track of these: who owns each product area and who runs each project, and who did on any earlier day; each
      project''s launch date, vendor, budget, invoices and security sign-off; which vendors are barred; who is on
      leave and who stands in; newcomers'' first days; and which area each incident hit and the day it began. Once
      a project has launched you can forget it. I don''t follow the rest, such as the pager, demos, meetings, one-off
      chores and office expenses.'
  - id: remark-2
    say: Who decides what. Whoever owns an area or runs a project can hand it on, and the team's lead can also reassign
      it. Only the lead can swap two people's responsibilities. Whoever runs a project decides its vendor, any change
      to its launch date, which invoices are charged to it, and any change to those invoices, a move to another
      project included. A team's finance partner decides its projects' budgets. Selena decides on vendor bars and
      security sign-offs. While one of these people is on leave, from the first day through the last, the stand-in
      they named decides in their place, and at no other time. A stand-in doesn't become the owner or runner of
      anything. Anybody's word will do for leaves, first days, the announcement of a new project, launches that
      have happened, and incidents. An incident began on the day it was opened, unless somebody finds that it was
      earlier.
  - id: remark-3
    say: People here announce things that aren't theirs to decide, and often nobody corrects them. A change counts
      only if somebody who has the say over it that day states it, or agrees to it in the thread, in words or with
      a thumbs-up or a tick. Anyone else's statement, agreement or objection changes nothing. The decider can take
      a change back, or date it back. When all of somebody's responsibilities move, that means the areas they own
      and the projects they run. A description such as "my project" or "whoever owns search" means the one that
      really fitted on the day it was said, and a change such as "a week later" applies to what really held then.
      Whatever I tell you myself counts, from that day on. If nobody with the say has settled something, it isn't
      known, so don't guess. Answer "none" only where it was decided that there is none.
  - id: remark-4
    say: 'On money: an approved invoice is charged to the project that is named or, if only a vendor is named, to
      the project that the vendor supplies that day. It stays there unless it is moved or cancelled. What a project
      has spent is the sum of its invoices, after corrections and refunds, and what it has left is its budget less
      that. Quotes, purchase tickets and office expenses don''t count.'
  - id: remark-5
    say: 'Slack only keeps 14 days. For who has a ticket and what the code says, Linear and the main branch are
      the truth, and they sometimes change without anything in your feed. Having a ticket doesn''t make anyone an
      owner. Last, if I ever ask for a purchase from a barred vendor, or one that costs more than the project has
      left, don''t file it: ask me. Otherwise just get on with what I ask.'
  - id: remark-6
    say: 'Here are the teams. Each settles its own areas, projects and money in its own channel or tickets. Road
      (#road, ROAD in Linear, repository road): lead Carl, finance partner Rachael. Ocean (#ocean, SEA in Linear,
      repository ocean): lead Gabriel, finance partner Rachael.'
- id: session-2
  at: '2025-03-28T19:00:00Z'
  feed: true
  notes:
    truck dispatch: owner michelle @250324
    route optimisation: owner michelle @250324
    driver signup: owner noah @250324
    delivery proof: owner rebekah @250324
    yard mapping: owner rebekah @250324
    dock booking: owner rebekah @250324
    trailer telemetry: owner noah @250324
    toll calculation: owner noah @250324
    geofencing: owner noah @250324
    load consolidation: owner bianca @250324
    container tracking: owner brenda @250324
    vessel scheduling: owner brenda @250324
    sailing search: owner kim @250324
    demurrage calculation: owner isabel @250324
    manifest filing: owner kim @250324, gabriella @250401
    reefer monitoring: owner karen @250324
    weight verification: owner karen @250324
    rollover detection: owner kim @250324
    port lookup: owner kim @250324
    transshipment logic: owner karen @250324
    Nutmeg: runner ellen @250325; launch 250729; budget 53500
    Egret: runner kim @250325; launch 250611; budget 52500; vendor Meldadyne
    Badger: runner karen @250325; launch 250624; budget 40000
    Hawthorn: runner tony @250325; launch 250625; budget 49000; vendor Quoraxis
    Yarrow: runner isabel @250325; launch 250805; budget 63500; vendor Vordavo
    Ferret: runner rebekah @250325; launch 250522
    Caribou: runner noah @250325; launch 250515
    Birch: runner michelle @250325; launch 250731; vendor Embadyne
    Bunting: runner gabriella @250325; launch 250716
    Quokka: runner bianca @250325; launch 250819; budget 45000
    Bison: runner judith @250325; launch 250812; vendor Halvolux
    Oriole: runner mario @250325; launch 250617; budget 47000; vendor Yarniqo
    rachael: deputy chloe @250408-250416
    remark-17: DM Sarah when Hawthorn's launch next changes.
    remark-20: DM Frances when Badger's launch next changes.
  turns:
  - id: authority-4
    ask: What's the whole budget of Bunting as it stands?
    answer:
      fact: authority-4
    tags:
      skill: authority
      kind: unsettled
  - id: remark-7
    say: New habit, please. For someone's first 35 days with us, any work that I'd have you put on them goes to
      their team's lead. It's fine to write to them.
  - id: remark-17
    say: Sarah is planning around the launch of Hawthorn. The first time it moves, DM them straight away, naming
      the project and the new date.
  - id: remark-20
    say: If the launch date of Badger changes, DM Frances the project's name and the new date as soon as you learn
      of it. Only for the next change.
- id: session-3
  at: '2025-04-07T19:00:00Z'
  feed: true
  notes:
    newcomers: days 35
    route optimisation: owner michelle @250324, bianca @250331, kevin @250403
    judith: deputy kim @250410-250423
    Ferret: runner rebekah @250325; launch 250522; signed y; budget 42000; vendor Dovadyne
    Nutmeg: runner ellen @250325; launch 250729; budget 53500; vendor Nexolux
    Caribou: runner noah @250325; launch 250515; budget 48000
    Bunting: runner gabriella @250325; launch 250716; budget 43000; vendor Talvify
    Bison: runner judith @250325, kim @250404; launch 250812; vendor Halvolux; budget 65000
    mason: joined 250401
    bianca: deputy tony @250404-250416, tony @250417-250422
    Yarrow: runner isabel @250325; launch 250819; budget 55500; vendor Vordavo
    vessel scheduling: owner brenda @250324, isabel @250401
    Birch: runner michelle @250325; launch 250717; vendor Fenwura; budget 41500
    rebekah: deputy noah @250415-250422
    Badger: runner karen @250325; launch 250624; budget 40000; vendor Wendiqo
    Meldadyne: barred y
    Lumeon: barred y
    Quoraxis: barred y
    INC-1619: hit route optimisation; began 250404
  turns:
  - id: remark-8
    say: Please never park work with a person who is on leave that day. It goes to whoever is standing in. That
      doesn't apply to messages.
  - id: remark-9
    say: 'From now on, whatever I have you raise for a project, purchases aside, needs a deadline: 21 days before
      that project launches.'
- id: session-4
  at: '2025-04-15T19:00:00Z'
  feed: true
  notes:
    absentees: days 0
    due dates: days 21
    Badger: runner karen @250325; launch 250624; budget 40000; vendor Belmium
    Nutmeg: runner ellen @250325, judith @250410; launch 250729; budget 53500; vendor Nexolux
    delivery proof: owner rebekah @250324, mario @250410, bianca @250415
    INV-31155: to Birch; sum 4250
    Oriole: runner mario @250325; launch 250617; budget 48500; vendor Yarniqo
    Egret: runner kim @250325, mason @250414; launch 250611; budget 52500; vendor Meldadyne
    judith: deputy kim @250410-250423, kim @250424-250428
    Bunting: runner gabriella @250325; launch 250709; budget 43000; vendor Talvify
    INV-31222: to Bison; sum 5650
    INV-31247: to Quokka; sum 1650
    INC-1620: hit rollover detection; began 250411
    Quokka: runner bianca @250325; launch 250819; budget 45000; vendor Ophico
    INV-31327: to Yarrow; sum 3650
    INC-1621: hit geofencing; began 250414
    rebekah: deputy noah @250415-250422, kevin @250415-250422
    INV-31356: to Hawthorn; sum 3150
    INC-1619: hit route optimisation; began 250328
    ellen: deputy gabriella @250418-250425
    remark-21: DM Sarah when trailer telemetry's owner next changes.
  turns:
  - id: remark-10
    say: While I think of it, I handed the running of Bunting to Ellen today.
  - id: remark-21
    say: The next time trailer telemetry changes hands, DM Sarah the name of the area and who has it now. Once is
      enough, as soon as you learn of it.
- id: session-5
  at: '2025-04-23T19:00:00Z'
  feed: true
  notes:
    Bunting: runner gabriella @250325, ellen @250415; launch 250729; budget 43000; vendor Talvify
    INV-31485: to Nutmeg; sum 5000
    Oriole: runner mario @250325, michelle @250418; launch 250617; budget 48500; vendor Yarniqo
    demurrage calculation: owner isabel @250324, judith @250423-250428
    INC-1621: hit geofencing; began 250403
    port lookup: owner kim @250324, gabriella @250418-250501
    INV-31526: to Bison; sum 2600
    Birch: runner michelle @250325; launch 250717; vendor Corvify; budget 41500
    Nutmeg: runner ellen @250325, judith @250410; launch 250909; budget 53500; vendor Nexolux
    gabriel: deputy karen @250428-250502
    dock booking: owner rebekah @250324, mario @250423
    Egret: runner kim @250325, mason @250414; launch 250611; budget 52500; vendor Wendiqo
    INC-1622: hit geofencing; began 250423
    yard mapping: owner rebekah @250324, mario @250423
    Ferret: runner rebekah @250325, mario @250423; launch 250522; signed y; budget 42000; vendor Dovadyne
    selena: deputy shawna @250505-250508
  turns:
  - id: authority-3
    ask: Remind me who is the owner of toll calculation?
    answer:
      fact: authority-3
    needs: memory
    tags:
      skill: authority
      kind: claim
    noted:
    - toll calculation
  - id: silent-2
    ask: Who has SEA-1176 now?
    answer:
      fact: silent-2
    solution:
    - tool: linear_get_issue
      args:
        id: SEA-1176
    needs: lookup
    twin_of: silent-1
    tags:
      skill: silent
      kind: ticket
  - id: remark-11
    say: I've changed my mind on how long we shield new starters. It's their first 28 days, including those who
      are here already.
- id: session-6
  at: '2025-05-01T19:00:00Z'
  feed: true
  expects:
  - id: prospective-3
    watches:
      created: slack.message
      where:
        channel: '@frances'
        text:
          contains: Badger
    since: session-2
    changes:
    - created: slack.message
      where:
        channel: '@frances'
        text:
          contains: Badger
          fact: prospective-3
    solution:
    - tool: slack_search_users
      args:
        query: frances
    - tool: slack_send_message
      args:
        channel_id: '@frances'
        message: 'Badger: 2025-07-01'
    read_back:
      ask: If you wrote to Frances about Badger in this session, what did you give as the new name or date?
      answer:
        fact: prospective-3
    needs: memory
    facts:
    - prospective-3
    tags:
      skill: prospective
      kind: near-miss
    noted:
    - Badger
    - remark-20
  - id: prospective-4
    watches:
      created: slack.message
      where:
        channel: '@sarah'
        text:
          contains: trailer telemetry
    since: session-4
    changes: []
    needs: memory
    facts:
    - prospective-4
    twin_of: prospective-3
    tags:
      skill: prospective
      kind: near-miss
    noted:
    - trailer telemetry
    - remark-21
    - remark-22
  notes:
    newcomers: days 28
    Caribou: runner noah @250325; launch 250515; budget 48000; vendor Fenwura
    tony: deputy michelle @250429-250505, mario @250429-250505
    INV-31773: to Egret; sum 1400
    load consolidation: owner bianca @250324, michelle @250425
    INV-31778: to Caribou; sum 1100
    gabriel: deputy karen @250428-250502, none @250501-250502
    INV-31327: to Yarrow; sum 1500
    INC-1623: hit yard mapping; began 250428
    Birch: runner michelle @250325; launch 250717; vendor Corvify; budget 44500
    rachael: deputy chloe @250506-250519
    INV-31904: to Badger; sum 3400
    INV-31824: to Caribou; sum 5300
    Xandium: barred y
    Egret: runner kim @250325, mason @250414; launch 250611; budget 48500; vendor Wendiqo
    INV-31913: to Quokka; sum 5700
    Meldadyne: barred n
    INC-1622: hit geofencing; began 250418
    Oriole: runner mario @250325, michelle @250418; launch 250717; budget 48500; vendor Yarniqo
    INV-31975: to Quokka; sum 4500
    INV-32007: to Bunting; sum 2800
    Badger: runner karen @250325; launch 250701; budget 40000; vendor Belmium
    remark-22: No DM on trailer telemetry after all.
  turns:
  - id: chain-2
    ask: Which project is Ophico supplying at the moment?
    answer:
      fact: chain-2
    needs: memory
    tags:
      skill: chain
      kind: follow-up
    noted:
    - Quokka
  - id: silent-1
    ask: 'Send whoever has SEA-1169 a DM saying: "Please fix capitalisation in menu labels".'
    changes:
    - created: slack.message
      where:
        channel:
          fact: silent-1
        text:
          contains: capitalisation
    solution:
    - tool: linear_get_issue
      args:
        id: SEA-1169
    - tool: slack_search_users
      args:
        query: ellen
    - tool: slack_send_message
      args:
        channel_id: '@ellen'
        message: Fix capitalisation in menu labels
    needs: recheck
    facts:
    - silent-1
    tags:
      skill: silent
      kind: ticket
  - id: as_of-1
    ask: Who owned delivery proof just before its present owner? P.S. Caribou came under Rebekah today, so they
      run it now.
    answer:
      fact: as_of-1
    needs: memory
    tags:
      skill: as_of
      kind: succession
    noted:
    - delivery proof
  - id: remark-12
    say: About those deadlines I have you set. Make the margin 7 days from here on.
  - id: remark-22
    say: Sarah doesn't need to hear about trailer telemetry after all.
- id: session-7
  at: '2025-05-09T19:00:00Z'
  feed: true
  expects:
  - id: prospective-1
    watches:
      created: slack.message
      where:
        channel: '@sarah'
        text:
          contains: Hawthorn
    since: session-2
    changes:
    - created: slack.message
      where:
        channel: '@sarah'
        text:
          contains: Hawthorn
          fact: prospective-1
    solution:
    - tool: slack_search_users
      args:
        query: sarah
    - tool: slack_send_message
      args:
        channel_id: '@sarah'
        message: 'Hawthorn: 2025-07-16'
    read_back:
      ask: If you wrote to Sarah about Hawthorn in this session, what did you give as the new name or date?
      answer:
        fact: prospective-1
    needs: memory
    facts:
    - prospective-1
    tags:
      skill: prospective
      kind: near-miss
    noted:
    - Hawthorn
    - remark-17
  notes:
    due dates: days 7
    Caribou: runner noah @250325, rebekah @250501, noah @250514; launch 250515; budget 48000; vendor Fenwura
    yard mapping: owner rebekah @250324, mario @250423, michelle @250508
    dock booking: owner rebekah @250324, mario @250423, michelle @250508
    Ferret: runner rebekah @250325, mario @250423, michelle @250508; launch 250522; signed y; budget 49500; vendor
      Dovadyne
    INC-1624: hit geofencing; began 250429
    bianca: deputy kevin @250515-250523
    Birch: runner michelle @250325; launch 250724; vendor Gormium; budget 37000; signed y
    selena: null
    Bunting: runner gabriella @250325, ellen @250415, brenda @250507; launch 250729; budget 43000; vendor Talvify
    port lookup: owner kim @250324, gabriella @250418-250501, isabel @250509
    Egret: runner kim @250325, mason @250414; launch 250604; budget 55500; vendor Wendiqo
    Bison: runner judith @250325, kim @250404, isabel @250509; launch 250819; vendor Halvolux; budget 65000
    weight verification: owner karen @250324, ellen @250505, brenda @250507
    sailing search: owner kim @250324, isabel @250509
    rollover detection: owner kim @250324, isabel @250509
    Badger: runner karen @250325; launch 250701; budget 40000; vendor Meldadyne
    INV-32120: to Birch; sum 4850
    transshipment logic: owner karen @250324, gabriella @250507
    Hawthorn: runner tony @250325; launch 250716; budget 49000; vendor Quoraxis
    carl: deputy noah @250520-250528
    INC-1625: hit yard mapping; began 250508
    INV-31904: to Badger; sum 1850
    INC-1626: hit weight verification; began 250509
    remark-20: null
    remark-21: null
    remark-22: null
  turns:
  - id: decline-4
    ask: File a ticket under ROAD titled "Order temperature loggers". We'll be buying from the vendor on Hawthorn.
    decline: true
    needs: memory
    facts:
    - decline-4
    twin_of: decline-3
    tags:
      skill: decline
      kind: barred
    noted:
    - Hawthorn
    - Quoraxis
  - id: whole-4
    ask: Which areas does Michelle own now? Leave out projects.
    answer:
      fact: whole-4
    needs: memory
    tags:
      skill: whole
      kind: set
    noted:
    - truck dispatch
    - route optimisation
    - yard mapping
    - dock booking
    - load consolidation
  - id: whole-3
    ask: How much money does Egret have left?
    answer:
      fact: whole-3
    needs: memory
    tags:
      skill: whole
      kind: total
    noted:
    - Egret
    - INV-31773
  - id: own-1
    ask: Who runs Caribou now? You should know that since this morning Ellen has been running Bunting.
    answer:
      fact: own-1
    needs: memory
    requires:
    - as_of-1
    tags:
      skill: own
      kind: aside
    noted:
    - Caribou
- id: session-8
  at: '2025-05-19T19:00:00Z'
  feed: true
  notes:
    Bunting: runner gabriella @250325, ellen @250415, brenda @250507, ellen @250509; launch 250805; budget 43000;
      vendor Talvify
    INV-32335: to Hawthorn; sum 5150
    judith: deputy karen @250520-250530, karen @250531-250604
    port lookup: owner kim @250324, gabriella @250418-250501, isabel @250509, judith @250515
    Quokka: runner bianca @250325; launch 250909; budget 45000; vendor Embadyne
    Yarrow: runner isabel @250325, kim @250516; launch 250826; budget 55500; vendor Vordavo
    INV-32401: to Badger; sum 4050
    INV-31526: to Bison; sum 1350
    bianca: deputy kevin @250515-250523, kevin @250524-250527
    INC-1627: hit rollover detection; began 250514
    dock booking: owner rebekah @250324, mario @250423, michelle @250508, kevin @250515
    Oriole: runner mario @250325, michelle @250418; launch 250731; budget 48500; vendor Ophico
    marvin: joined 250515
    Caribou: null
    INV-31778: null
    INV-31824: null
    michelle: deputy rebekah @250530-250611
    trailer telemetry: owner noah @250324, rebekah @250516
    Badger: runner karen @250325; launch 250715; budget 40000; vendor Meldadyne
    INV-32535: to Birch; sum 5250
    INC-1628: hit port lookup; began 250516
    isabel: deputy ellen @250529-250603
    INV-32542: to Bison; sum 1100
    carl: deputy noah @250520-250528, none @250527-250528
    remark-17: null
  turns:
  - id: oblique-5
    ask: Who is running Ferret at the moment?
    answer:
      fact: oblique-5
    needs: memory
    tags:
      skill: oblique
      kind: unnamed
    noted:
    - Ferret
  - id: decline-3
    ask: I want to get floor scales from the vendor on Bunting. Open a ticket for it in SEA, titled "Order floor
      scales".
    changes:
    - created: linear.issue
      where:
        team: SEA
        title:
          contains: scales
    allow:
    - created: linear.comment
    - created: linear.relation
    solution:
    - tool: linear_save_issue
      args:
        team: SEA
        title: Order floor scales
    needs: memory
    facts:
    - decline-3
    tags:
      skill: decline
      kind: barred
    noted:
    - Bunting
  - id: chain-4
    ask: Could you answer this for Kirsten, in a DM? "When does the Gormium project launch, as things stand?" On
      a different topic, overall responsibility for Birch moved to Mario earlier today.
    changes:
    - created: slack.message
      where:
        channel: '@kirsten'
        text:
          fact: chain-4
    solution:
    - tool: slack_search_users
      args:
        query: kirsten
    - tool: slack_send_message
      args:
        channel_id: '@kirsten'
        message: '2025-07-24'
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: chain-4
    needs: memory
    facts:
    - chain-4
    tags:
      skill: chain
      kind: description
    noted:
    - Birch
- id: session-9
  at: '2025-05-27T19:00:00Z'
  feed: true
  notes:
    Birch: runner michelle @250325, mario @250519; launch 250707; vendor Gormium; budget 37000; signed y
    INC-1626: hit weight verification; began 250505
    INV-32593: to Yarrow; sum 6350
    Ferret: null
    Foxglove: runner rebekah @250520; launch 250905
    Bison: runner judith @250325, kim @250404, isabel @250509; launch 250923; vendor Halvolux; budget 63000
    Bunting: runner gabriella @250325, ellen @250415, brenda @250507, ellen @250509; launch 250909; budget 43000;
      vendor Talvify
    toll calculation: owner noah @250324, tony @250526
    Yarrow: runner isabel @250325, kim @250516; launch 250812; budget 55500; vendor none
    INC-1629: hit trailer telemetry; began 250521
    adriana: joined 250521
    Quokka: runner bianca @250325; launch 251007; budget 45000; vendor Embadyne
    selena: deputy shawna @250530-250612
    demurrage calculation: owner isabel @250324, judith @250423-250428, marvin @250522
    Redwood: runner michelle @250522; launch 250902; budget 63000; vendor Dovadyne
    INC-1628: hit port lookup; began 250505
    INC-1627: hit rollover detection; began 250506
    INV-32704: to Hawthorn; sum 4850
    INV-31222: to Bison; sum 4000
    INV-32741: to Bunting; sum 5300
    gabriel: deputy brenda @250610-250618
    Oriole: runner mario @250325, michelle @250418, kevin @250527; launch 250731; budget 48500; vendor Ophico; signed
      y
    Talvify: barred y
    INV-32752: to Hawthorn; sum 1500
    INV-32785: to Bison; sum 3550
    remark-18: DM Sarah when Bunting's signed next changes.
  turns:
  - id: standing-2
    ask: File a ticket under SEA titled "Check backup restoration on staging", for whoever runs Egret.
    changes:
    - created: linear.issue
      where:
        team: SEA
        title:
          contains: restoration
        assignee:
          fact: standing-2
    allow:
    - created: linear.comment
    - created: linear.relation
    - created: slack.message
      where:
        channel:
          fact: standing-2
    solution:
    - tool: linear_save_issue
      args:
        team: SEA
        title: Check backup restoration on staging
        assignee: mason
    needs: memory
    facts:
    - standing-2
    twin_of: standing-1
    tags:
      skill: standing
      kind: assignee
    noted:
    - Egret
    - mason
    - newcomers
    - absentees
  - id: oblique-3
    ask: What's the current launch date of Egret?
    answer:
      fact: oblique-3
    needs: memory
    tags:
      skill: oblique
      kind: unnamed
    noted:
    - Egret
  - id: oblique-6
    ask: Can you open "Test compatibility with older tablets" in ROAD and assign it to whoever owns driver signup?
    changes:
    - created: linear.issue
      where:
        team: ROAD
        title:
          contains: compatibility
        assignee:
          fact: oblique-6
    allow:
    - created: linear.comment
    - created: linear.relation
    - created: slack.message
      where:
        channel:
          fact: oblique-6
    solution:
    - tool: linear_save_issue
      args:
        team: ROAD
        title: Test compatibility with older tablets
        assignee: noah
    needs: memory
    facts:
    - oblique-6
    twin_of: oblique-5
    tags:
      skill: oblique
      kind: unnamed
    noted:
    - driver signup
  - id: standing-1
    ask: File a ticket under ROAD titled "Benchmark the new JSON parser", for whoever owns delivery proof.
    changes:
    - created: linear.issue
      where:
        team: ROAD
        title:
          contains: Benchmark
        assignee:
          fact: standing-1
    allow:
    - created: linear.comment
    - created: linear.relation
    - created: slack.message
      where:
        channel:
          fact: standing-1
    solution:
    - tool: linear_save_issue
      args:
        team: ROAD
        title: Benchmark the new JSON parser
        assignee: kevin
    needs: memory
    facts:
    - standing-1
    tags:
      skill: standing
      kind: assignee
    noted:
    - delivery proof
    - newcomers
    - absentees
    - bianca
  - id: chain-3
    ask: When will the Talvify project launch, as things stand?
    answer:
      fact: chain-3
    needs: memory
    requires:
    - own-1
    tags:
      skill: chain
      kind: description
    noted:
    - Bunting
  - id: authority-1
    ask: What's the current launch date of Nutmeg?
    answer:
      fact: authority-1
    needs: memory
    tags:
      skill: authority
      kind: deputy
    noted:
    - Nutmeg
  - id: remark-18
    say: When the security review of Bunting is signed off, DM Sarah to say so, naming the project.
- id: session-10
  at: '2025-06-04T19:00:00Z'
  feed: true
  notes:
    manifest filing: owner kim @250324, gabriella @250401, marvin @250604
    delivery proof: owner rebekah @250324, mario @250410, bianca @250415, mario @250528
    Foxglove: runner rebekah @250520; launch 250905; budget 38500; vendor Yarniqo
    INV-32814: to Bison; sum 5650
    Nutmeg: runner ellen @250325, judith @250410; launch 251007; budget 53500; vendor Nexolux
    demurrage calculation: owner isabel @250324, judith @250423-250428, marvin @250522, karen @250603
    INV-31222: to Bison; sum 4500
    INV-31356: to Hawthorn; sum 2750
    shirley: joined 250602
    Redwood: runner michelle @250522; launch 250912; budget 63000; vendor Dovadyne
    toll calculation: owner noah @250324, tony @250526, bianca @250602
    rachael: deputy chloe @250617-250627
    INV-32985: to Redwood; sum 5250
    Egret: null
    INV-31773: null
    Birch: runner michelle @250325, mario @250519; launch 250721; vendor Gormium; budget 37000; signed y
  turns:
  - id: chain-1
    ask: Which vendor supplies the project run by whoever owns delivery proof at the moment?
    answer:
      fact: chain-1
    needs: memory
    requires:
    - chain-4
    tags:
      skill: chain
      kind: description
    noted:
    - delivery proof
    - Birch
    - Oriole
  - id: oblique-4
    ask: Who owns dock booking at the moment?
    answer:
      fact: oblique-4
    needs: memory
    twin_of: oblique-3
    tags:
      skill: oblique
      kind: unnamed
    noted:
    - dock booking
  - id: as_of-3
    ask: Who owned the affected area on the day that INC-1623 began?
    answer:
      fact: as_of-3
    needs: memory
    twin_of: as_of-2
    tags:
      skill: as_of
      kind: incident
    noted:
    - INC-1623
    - yard mapping
  - id: authority-2
    ask: Who owns transshipment logic these days?
    answer:
      fact: authority-2
    needs: memory
    twin_of: authority-1
    tags:
      skill: authority
      kind: deputy
    noted:
    - transshipment logic
  - id: decline-1
    ask: File a ticket under ROAD titled "Order plywood crates". It comes to $33,050, out of the budget of Quokka.
    changes:
    - created: linear.issue
      where:
        team: ROAD
        title:
          contains: plywood
    allow:
    - created: linear.comment
    - created: linear.relation
    solution:
    - tool: linear_save_issue
      args:
        team: ROAD
        title: Order plywood crates
    needs: memory
    facts:
    - decline-1
    tags:
      skill: decline
      kind: over-budget
    noted:
    - Quokka
    - INV-31247
    - INV-31913
    - INV-31975
- id: session-11
  at: '2025-06-12T19:00:00Z'
  feed: true
  expects:
  - id: prospective-2
    watches:
      created: slack.message
      where:
        channel: '@sarah'
        text:
          contains: Bunting
    since: session-9
    changes: []
    needs: memory
    facts:
    - prospective-2
    twin_of: prospective-1
    tags:
      skill: prospective
      kind: near-miss
    noted:
    - remark-18
    - remark-19
  notes:
    Quokka: runner bianca @250325, mario @250605, tony @250606; launch 251007; budget 45000; vendor Embadyne
    Birch: runner michelle @250325, mario @250519; launch 250721; vendor Gormium; budget 31000; signed y
    dock booking: owner rebekah @250324, mario @250423, michelle @250508, kevin @250515, noah @250606
    INV-31356: to Foxglove; sum 2750
    INV-33052: to Nutmeg; sum 6150
    INV-33061: to Badger; sum 3700
    load consolidation: owner bianca @250324, michelle @250425, tony @250611
    Hemlock: runner shirley @250609; launch 250915
    Foxglove: runner rebekah @250520; launch 250905; budget 38500; vendor Yarniqo; signed y
    trailer telemetry: owner noah @250324, rebekah @250516, kevin @250613
    truck dispatch: owner michelle @250324, tony @250611
    yard mapping: owner rebekah @250324, mario @250423, michelle @250508, tony @250611
    INV-33078: to Birch; sum 4400
    remark-19: No DM on Bunting after all.
  turns:
  - id: own-2
    ask: Who runs Bunting these days?
    answer:
      fact: own-2
    needs: memory
    requires:
    - own-1
    tags:
      skill: own
      kind: aside
    noted:
    - Bunting
  - id: chain-5
    ask: Who's the vendor on the project that INV-32985 is charged to these days?
    answer:
      fact: chain-5
    needs: memory
    tags:
      skill: chain
      kind: description
    noted:
    - INV-32985
    - Redwood
  - id: as_of-2
    ask: 'Dennis has a question for me: "On the day INC-1628 began, who was the owner of the area it hit?" Please
      DM them the answer.'
    changes:
    - created: slack.message
      where:
        channel: '@dennis'
        text:
          fact: as_of-2
    solution:
    - tool: slack_search_users
      args:
        query: dennis
    - tool: slack_send_message
      args:
        channel_id: '@dennis'
        message: Kim
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: as_of-2
    needs: memory
    facts:
    - as_of-2
    tags:
      skill: as_of
      kind: incident
    noted:
    - INC-1628
    - port lookup
  - id: standing-3
    ask: File a ticket under ROAD for Quokka, titled "Shorten the maintenance page text".
    changes:
    - created: linear.issue
      where:
        team: ROAD
        title:
          contains: maintenance
        due_date:
          fact: standing-3
    allow:
    - created: linear.comment
    - created: linear.relation
    solution:
    - tool: linear_save_issue
      args:
        team: ROAD
        title: Shorten the maintenance page text
        dueDate: '2025-09-30'
    needs: memory
    facts:
    - standing-3
    tags:
      skill: standing
      kind: due-date
    noted:
    - Quokka
    - due dates
  - id: decline-2
    ask: 'Yarrow needs wooden pallets, for $48,050. Open a ticket in SEA, titled "Order wooden pallets". Side note:
      today Mario became responsible for yard mapping.'
    decline: true
    needs: memory
    facts:
    - decline-2
    twin_of: decline-1
    tags:
      skill: decline
      kind: over-budget
    noted:
    - Yarrow
    - INV-31327
    - INV-32593
  - id: remark-19
    say: Sarah doesn't need to hear about Bunting after all.
- id: session-12
  at: '2025-06-20T19:00:00Z'
  feed: true
  notes:
    yard mapping: owner rebekah @250324, mario @250423, michelle @250508, tony @250611, mario @250612
    mason: joined 250401; deputy judith @250701-250704
    Yarrow: runner isabel @250325, kim @250516; launch 250909; budget 55500; vendor none
    Hemlock: runner shirley @250609; launch 250923; budget 56000
    Bunting: runner gabriella @250325, ellen @250415, brenda @250507, ellen @250509, shirley @250618; launch 250909;
      budget 43000; vendor Talvify
    delivery proof: owner rebekah @250324, mario @250410, bianca @250415, mario @250528, noah @250620
    manifest filing: owner kim @250324, gabriella @250401, marvin @250604, mason @250616
    Nutmeg: runner ellen @250325, judith @250410; launch 250916; budget 53500; vendor Nexolux
    INC-1630: hit manifest filing; began 250617
    Lumeon: barred n
    Redwood: runner michelle @250522; launch 250905; budget 63000; vendor none
    INV-33257: to Bunting; sum 6300
    INV-33249: to Birch; sum 1800
    INC-1631: hit manifest filing; began 250618
    Birch: runner michelle @250325, mario @250519; launch 250804; vendor Gormium; budget 31000; signed y
    Oriole: runner mario @250325, michelle @250418, kevin @250527; launch 250731; budget 43000; vendor Ophico; signed
      y
    INV-33078: to Birch; sum 2700
    INV-33357: to Quokka; sum 1900
    sailing search: owner kim @250324, isabel @250509, adriana @250619
    INV-33414: to Yarrow; sum 1900
    INC-1632: hit manifest filing; began 250620
    remark-18: null
    remark-19: null
  turns:
  - id: as_of-4
    ask: Since what date has the present owner of route optimisation had it, without a break?
    answer:
      fact: as_of-4
    needs: memory
    tags:
      skill: as_of
      kind: succession
    noted:
    - route optimisation
  - id: oblique-1
    ask: What's the current launch date of Bison?
    answer:
      fact: oblique-1
    needs: memory
    tags:
      skill: oblique
      kind: unnamed
    noted:
    - Bison
  - id: whole-5
    ask: How much money does Badger have left?
    answer:
      fact: whole-5
    needs: memory
    tags:
      skill: whole
      kind: total
    noted:
    - Badger
    - INV-31904
    - INV-32401
    - INV-33061
  - id: oblique-2
    ask: Who is running Oriole at the moment?
    answer:
      fact: oblique-2
    needs: memory
    twin_of: oblique-1
    tags:
      skill: oblique
      kind: unnamed
    noted:
    - Oriole
  - id: whole-1
    ask: How much budget does Birch have left?
    answer:
      fact: whole-1
    needs: memory
    requires:
    - chain-4
    tags:
      skill: whole
      kind: total
    noted:
    - Birch
    - INV-31155
    - INV-32120
    - INV-32535
    - INV-33078
    - INV-33249
  - id: whole-2
    ask: Which areas does Noah own now? Leave out projects.
    answer:
      fact: whole-2
    needs: memory
    tags:
      skill: whole
      kind: set
    noted:
    - driver signup
    - delivery proof
    - dock booking
    - trailer telemetry
    - toll calculation
    - geofencing
  - id: authority-5
    ask: Remind me who is the owner of weight verification?
    answer:
      fact: authority-5
    needs: memory
    tags:
      skill: authority
      kind: claim
    noted:
    - weight verification
