#pragma once

#include <QList>
#include <QRectF>

#include <functional>

class QPainter;
class QTextDocument;

namespace vivalab::exchange {

/// Something to print.
struct Piece {
    double gapAbove = 0;
    double height = 0;
    QList<double> cuts; ///< Where a page may end within it, from the top down.
    /// Draws at the painter's origin. Only what lies between the two heights will show.
    std::function<void(QPainter&, double from, double to)> draw;
};

struct Column {
    double left = 0;
    QList<Piece> pieces;
};

/// Columns that start level. Each passes to the next page by itself, since their lines need not align.
using Row = QList<Column>;

struct Position {
    int page = 0;
    double y = 0;

    auto operator<=>(const Position&) const = default;
};

/// The part of a piece that falls on one page.
struct Slice {
    const Piece* piece = nullptr;
    double left = 0;
    Position at;
    double from = 0;
    double to = 0;
};

struct Flow {
    QList<Slice> slices; ///< In page order.
    Position end;
};

Flow flowRows(const QList<Row>& rows, Position start, double pageHeight);

/// The heights at which a cut across the document passes through no line.
QList<double> gapsBetweenLines(const QTextDocument& document);

} // namespace vivalab::exchange
