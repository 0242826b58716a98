"""Looking ahead, in three parts.

`sample` deals whole fights that fit what a side knows. `rollout` plays them out in the real engine
under a policy. `race` picks the best of several candidates on the same dice. Simulation, the
forecast, the planner and the veteran all call these, so a new rule reaches them with no more code.
"""
