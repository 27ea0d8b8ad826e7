#pragma once

#include "engine/demos/declare.h"
#include "engine/demos/picture.h"
#include "engine/ml/datasets.h"

// What this deck's demos share: data in the plane, and pictures of it.
namespace vivalab::engine::demos::classical {

/// Two classes, by the parameter "shape". They fit inside classFrame.
ParamSpec classShape(const char* initial);
ml::LabelledPoints drawClasses(const Params& params, Random& random, int count);

/// The parameter "label_noise", for ml::flipLabels.
ParamSpec labelNoise(double initial);

/// Groups to be discovered, by the parameters "shape" and "stretch".
ParamSpec clusterShape(const char* initial);
ParamSpec clusterStretch(double initial);
ml::LabelledPoints drawClusters(const Params& params, Random& random, int count);

inline constexpr int gridSide = 90;
inline constexpr int gridCells = gridSide * gridSide;
inline constexpr Grid classFrame{{-2.1, 2.1}, {-1.4, 1.4}, gridSide};

/// Holds all the points, with a border, and is half as wide again as it is high.
Grid frameAround(const math::Table& points);

/// Where values, one for each point of the grid, cross the levels.
Picture contoursOf(const Grid& grid, const math::Vector& values, std::span<const double> levels);

/// The chart "boundary": the series "points" over "regions", and any more.
ChartSpec boundaryChart(const char* title, const std::vector<SeriesSpec>& more = {});
void recordBoundary(Recorder& recorder, const ml::LabelledPoints& training, const Grid& grid,
                    std::span<const int> cellClasses);

/// Whether a curve on a logarithmic axis needs a point here: at each step at first, then ever more sparsely.
bool isPlotted(int step, int last);
inline constexpr int mostPlotted = 200; ///< For up to 5,000 steps.

} // namespace vivalab::engine::demos::classical
