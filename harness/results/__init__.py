"""Whatever shows a saved run or a world: explanations, reports, exports and the viewer."""
