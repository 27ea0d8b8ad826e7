#pragma once

#include "app/exchange/export/sheet/page_flow.h"

#include <QPainter>
#include <QPdfWriter>

namespace vivalab::exchange {

/// Puts cards on the pages of a PDF, below its title. The PDF is complete once this is destroyed.
class SheetPrinter {
public:
    SheetPrinter(QIODevice& device, const QString& subtitle);

    double width() const { return m_body.width(); }
    /// Moves the card to a new page if that keeps it whole.
    void add(const QList<Row>& card);

private:
    void drawTitle(const QString& subtitle);
    void drawFooter();
    void draw(const Slice& slice);

    QPdfWriter m_pdf;
    QPainter m_painter;
    QRectF m_body;
    Position m_next;
    int m_page = 0;
};

} // namespace vivalab::exchange
