#include "engine/demos/picture.h"

#include <array>
#include <cmath>
#include <numbers>

namespace vivalab::engine::demos {
namespace {

using Place = std::array<double, 2>;

/// Marching squares: consecutive pairs are the ends of the level's segments.
std::vector<Place> crossings(const Grid& grid, const std::vector<double>& heights, double level) {
    std::vector<Place> ends;
    for (int corner = 0; corner < grid.size() - grid.side; ++corner) {
        const std::array round{corner, corner + 1, corner + 1 + grid.side, corner + grid.side, corner};
        for (int edge = 0; edge < 4 && (corner + 1) % grid.side != 0; ++edge) {
            const int from = round[edge];
            const int to = round[edge + 1];
            if ((heights[from] < level) != (heights[to] < level)) {
                const double exact = (level - heights[from]) / (heights[to] - heights[from]);
                const double share = std::isfinite(exact) ? exact : 0.5;
                ends.push_back(
                    {std::lerp(grid.xAt(from), grid.xAt(to), share), std::lerp(grid.yAt(from), grid.yAt(to), share)});
            }
        }
    }
    return ends;
}

} // namespace

void Picture::add(double x, double y, int group) {
    m_x.push_back(x);
    m_y.push_back(y);
    m_groups.push_back(group);
}

void Picture::record(Recorder& recorder, std::string_view series) const {
    recorder.scatter(series, m_x, m_y, m_groups);
}

double Grid::xAt(int index) const {
    return std::lerp(x.min, x.max, index % side / (side - 1.0));
}

double Grid::yAt(int index) const {
    const int row = index / side;
    return std::lerp(y.min, y.max, row / (side - 1.0));
}

math::Table cellsOf(const Grid& grid) {
    math::Table cells(grid.size(), 2);
    for (int index = 0; index < grid.size(); ++index) {
        cells(index, 0) = grid.xAt(index);
        cells(index, 1) = grid.yAt(index);
    }
    return cells;
}

Picture regions(const Grid& grid, std::span<const int> groups) {
    Picture picture;
    for (int index = 0; index < grid.size(); ++index) {
        picture.add(grid.xAt(index), grid.yAt(index), groups[index]);
    }
    return picture;
}

Picture regions(const Grid& grid, const std::function<int(double, double)>& groupAt) {
    std::vector<int> groups(grid.size());
    for (int index = 0; index < grid.size(); ++index) {
        Recorder::checkStop();
        groups[index] = groupAt(grid.xAt(index), grid.yAt(index));
    }
    return regions(grid, groups);
}

Picture contours(const Grid& grid, std::span<const double> levels,
                 const std::function<double(double, double)>& heightAt) {
    std::vector<double> heights(grid.size());
    for (int index = 0; index < grid.size(); ++index) {
        Recorder::checkStop();
        heights[index] = heightAt(grid.xAt(index), grid.yAt(index));
    }
    Picture picture;
    const std::array edge{0, grid.side - 1, grid.size() - 1, grid.size() - grid.side, 0};
    for (const int corner : edge) {
        picture.add(grid.xAt(corner), grid.yAt(corner));
    }
    std::size_t recorded = edge.size();
    int stroke = 0;
    for (const double level : levels) {
        const std::vector<Place> ends = crossings(grid, heights, level);
        recorded += ends.size();
        for (std::size_t end = 0; end < ends.size() && recorded <= mostContourPoints; ++end) {
            stroke += end % 2 == 0 ? 1 : 0;
            picture.add(ends[end][0], ends[end][1], stroke);
        }
    }
    return picture;
}

void addCircle(Picture& picture, double x, double y, double radius, int group) {
    for (int i = 0; i < circlePoints; ++i) {
        const double angle = 2 * std::numbers::pi * i / (circlePoints - 1);
        picture.add(x + radius * std::cos(angle), y + radius * std::sin(angle), group);
    }
}

void addFrame(Picture& picture, double reach, int group) {
    for (const auto& [x, y] : {std::pair{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}) {
        picture.add(x * reach, y * reach, group);
    }
}

} // namespace vivalab::engine::demos
