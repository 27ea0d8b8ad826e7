#pragma once

#include "engine/core/recorder.h"
#include "engine/math/linear_algebra.h"

// The series of a scatter plot: clouds, strokes, decision regions and contours.
namespace vivalab::engine::demos {

/// Collects the points of one series.
class Picture {
public:
    void add(double x, double y, int group = 0);
    void record(Recorder& recorder, std::string_view series) const;

private:
    std::vector<double> m_x;
    std::vector<double> m_y;
    std::vector<int> m_groups;
};

/// Evenly spaced points that cover a rectangle, row by row from its lower left corner.
struct Grid {
    Range x;
    Range y;
    int side = 64;

    int size() const { return side * side; }
    double xAt(int index) const;
    double yAt(int index) const;
};

/// A row for each point of the grid.
math::Table cellsOf(const Grid& grid);

/// For ScatterStyle::Regions: a group for each point of the grid. Records grid.size() points.
Picture regions(const Grid& grid, std::span<const int> groups);
Picture regions(const Grid& grid, const std::function<int(double x, double y)>& groupAt);

/// For ScatterStyle::Outline: the grid's edge, and where the height crosses each level. Records at most
/// mostContourPoints, and leaves out the levels that would not fit.
Picture contours(const Grid& grid, std::span<const double> levels,
                 const std::function<double(double x, double y)>& heightAt);

inline constexpr int mostContourPoints = 12'000;

/// Adds a closed stroke.
void addCircle(Picture& picture, double x, double y, double radius, int group);
inline constexpr int circlePoints = 33;

/// Adds a square's edge, which as an outline holds the axes still.
void addFrame(Picture& picture, double reach, int group);

} // namespace vivalab::engine::demos
