#include "engine/demos/classical/plane.h"

#include "engine/demos/record.h"

#include <bit>
#include <cmath>

namespace vivalab::engine::demos::classical {
namespace {

using math::Table;

Table clusterCentres(const std::string& shape) {
    if (shape == "triangle") {
        return ml::centresOnCircle(3, 3);
    }
    if (shape == "row") {
        return Table{{-4, 4}, {0, 0}, {4, -4}};
    }
    return Table{{-7, -7}, {0, -7}, {7, -7}, {-7, 0}, {0, 0}, {7, 0}, {-7, 7}, {0, 7}, {7, 7}};
}

} // namespace

ParamSpec classShape(const char* initial) {
    return choice({"shape", "Data",
                   "Two round blobs, two interlocking moons, one ring inside another, or a square whose opposite "
                   "quadrants share a class (XOR)."},
                  initial, std::vector<std::string>{"blobs", "moons", "rings", "quadrants"});
}

ml::LabelledPoints drawClasses(const Params& params, Random& random, int count) {
    const std::string& shape = params.choice("shape");
    if (shape == "blobs") {
        return ml::blobs(random, count, Table{{-0.6, -0.3}, {0.6, 0.3}}, 0.4);
    }
    if (shape == "moons") {
        return ml::moons(random, count, 0.15);
    }
    return shape == "rings" ? ml::rings(random, count, 0.1) : ml::quadrants(random, count);
}

ParamSpec labelNoise(double initial) {
    return real({"label_noise", "Label noise", "The chance that a label is flipped, in training and test data alike."},
                initial, {0, 0.5});
}

ParamSpec clusterShape(const char* initial) {
    return choice({"shape", "Data", "Gaussian groups (three in a triangle, three in a row, nine in a grid), or moons."},
                  initial, std::vector<std::string>{"triangle", "row", "grid", "moons"});
}

ParamSpec clusterStretch(double initial) {
    return real({"stretch", "Stretch", "Each Gaussian group's deviation along the diagonal. Across it, that is 1."},
                initial, {1, 12});
}

ml::LabelledPoints drawClusters(const Params& params, Random& random, int count) {
    if (params.choice("shape") == "moons") {
        return ml::moons(random, count, 0.08);
    }
    const Table centres = clusterCentres(params.choice("shape"));
    ml::LabelledPoints points = ml::blobs(random, count, centres);
    const double extra = params.real("stretch") - 1;
    for (int i = 0; i < count; ++i) {
        const double alongDiagonal = (points.features.row(i).sum() - centres.row(points.labels[i]).sum()) / 2;
        points.features.row(i).array() += extra * alongDiagonal;
    }
    return points;
}

Grid frameAround(const Table& points) {
    const Range x{points.col(0).minCoeff(), points.col(0).maxCoeff()};
    const Range y{points.col(1).minCoeff(), points.col(1).maxCoeff()};
    const double reach = 0.55 * std::max(y.max - y.min, (x.max - x.min) / 1.5);
    const double middleX = (x.min + x.max) / 2;
    const double middleY = (y.min + y.max) / 2;
    return {{middleX - 1.5 * reach, middleX + 1.5 * reach}, {middleY - reach, middleY + reach}, gridSide};
}

Picture contoursOf(const Grid& grid, const math::Vector& values, std::span<const double> levels) {
    const auto stepsAlong = [&](Range range, double place) {
        return std::lround((place - range.min) / (range.max - range.min) * (grid.side - 1));
    };
    return contours(grid, levels, [&](double x, double y) {
        return values(stepsAlong(grid.y, y) * grid.side + stepsAlong(grid.x, x));
    });
}

ChartSpec boundaryChart(const char* title, const std::vector<SeriesSpec>& more) {
    std::vector<SeriesSpec> series{{"points", "Training points"},
                                   drawn(ScatterStyle::Regions, "regions", "Predicted class")};
    series.insert(series.end(), more.begin(), more.end());
    return withEqualScales(chart(SeriesKind::Scatter, {"boundary", title, "Feature 1", "Feature 2"}, std::move(series),
                                 Axes::Linear, {"Class 0", "Class 1"}));
}

void recordBoundary(Recorder& recorder, const ml::LabelledPoints& training, const Grid& grid,
                    std::span<const int> cellClasses) {
    recordPoints(recorder, "points", training.features, training.labels);
    regions(grid, cellClasses).record(recorder, "regions");
}

bool isPlotted(int step, int last) {
    const unsigned stride = std::max(std::bit_floor(static_cast<unsigned>(step)) / 16, 1U);
    return step == last || static_cast<unsigned>(step) % stride == 0;
}

} // namespace vivalab::engine::demos::classical
