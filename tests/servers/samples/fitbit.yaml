events:
  - {op: fitbit.set_goals, args: {goals: [{goal_type: steps, target_value: 8000}, {goal_type: sleep_hours, target_value: 7.5}]}}
  - {op: fitbit.log_workout, args: {activity_type: Yoga, duration_minutes: 30, intensity: low, location: Home}}
  - {op: fitbit.log_workout, id: slip, args: {activity_type: Yoga, duration_minutes: 300}}
  - {op: fitbit.remove_exercise, args: {workout: slip}}
  - {op: fitbit.record_activity, args: {activity_type: walking, duration_minutes: 45, distance_km: 4.2, start_location: Home}}
  - {op: fitbit.sync_device, args: {steps: 6100, sleep_hours: 7.1, avg_heart_rate: 61}}
future:
  - {op: fitbit.record_activity, args: {activity_type: running, duration_minutes: 20}}
calls:
  - {tool: fitbit_log_workout, args: {activity_type: Weights, duration_minutes: 40, intensity: high}}
  - {tool: fitbit_record_activity, args: {activity_type: cycling, duration_minutes: 25, distance_km: 9}}
  - {tool: fitbit_sync_device}
  - {tool: fitbit_set_goals, args: {goals: [{goal_type: steps, target_value: 10000}]}}
  - {tool: fitbit_get_history}
