#include "app/exchange/export/sheet/page_flow.h"

#include <QAbstractTextDocumentLayout>
#include <QTextBlock>
#include <QTextDocument>

namespace vivalab::exchange {
namespace {

/// Where the piece ends on a page that has room down to `limit`; no further than `from` if nothing fits.
double lastCut(const Piece& piece, double from, double limit) {
    if (piece.height <= limit) {
        return piece.height;
    }
    const auto beyond = std::ranges::upper_bound(piece.cuts, limit);
    return beyond == piece.cuts.begin() ? from : *std::prev(beyond);
}

Position flowPiece(const Piece& piece, double left, Position at, double pageHeight, QList<Slice>& slices) {
    at.y += at.y > 0 ? piece.gapAbove : 0;
    for (double from = 0; from < piece.height;) {
        double to = lastCut(piece, from, from + pageHeight - at.y);
        if (to <= from && at.y == 0) {
            to = from + pageHeight; // A single line, such as an image, is taller than a page.
        }
        if (to > from) {
            slices.append({&piece, left, at, from, to});
            at.y += to - from;
            from = to;
        }
        if (from < piece.height) {
            at = {at.page + 1, 0};
        }
    }
    return at;
}

} // namespace

Flow flowRows(const QList<Row>& rows, Position start, double pageHeight) {
    Flow flow{.end = start};
    for (const Row& row : rows) {
        const Position top = flow.end;
        for (const Column& column : row) {
            Position at = top;
            for (const Piece& piece : column.pieces) {
                at = flowPiece(piece, column.left, at, pageHeight, flow.slices);
            }
            flow.end = std::max(flow.end, at);
        }
    }
    std::ranges::stable_sort(flow.slices, {}, [](const Slice& slice) { return slice.at.page; });
    return flow;
}

QList<double> gapsBetweenLines(const QTextDocument& document) {
    std::vector<std::pair<double, double>> lines;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const double top = document.documentLayout()->blockBoundingRect(block).top();
        for (int index = 0; index < block.layout()->lineCount(); ++index) {
            const QRectF line = block.layout()->lineAt(index).rect();
            lines.emplace_back(top + line.top(), top + line.bottom());
        }
    }
    std::ranges::sort(lines); // A table's cells stand side by side.
    constexpr double rounding = 1;
    QList<double> gaps;
    double reached = 0;
    for (const auto& [top, bottom] : lines) {
        if (reached > 0 && top >= reached - rounding) {
            gaps.append((reached + top) / 2);
        }
        reached = std::max(reached, bottom);
    }
    return gaps;
}

} // namespace vivalab::exchange
