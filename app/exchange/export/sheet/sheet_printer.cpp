#include "app/exchange/export/sheet/sheet_printer.h"

#include "app/render/chart/chart_style.h"

#include <QFontMetricsF>
#include <QLocale>

namespace vivalab::exchange {
namespace {

using render::lightTheme;
using render::textFont;

/// Makes text of 15 pixels print at about 8.5 points.
constexpr int pixelsPerInch = 128;
constexpr QMarginsF margins(64, 56, 64, 80);
constexpr double aroundRule = 14;

QPageSize localPaper() {
    static const QList<QLocale::Territory> useLetter{
        QLocale::Belize,    QLocale::Canada,     QLocale::Chile,       QLocale::Colombia,    QLocale::CostaRica,
        QLocale::Guatemala, QLocale::Mexico,     QLocale::Nicaragua,   QLocale::ElSalvador,  QLocale::Panama,
        QLocale::Venezuela, QLocale::PuertoRico, QLocale::Philippines, QLocale::UnitedStates};
    return {useLetter.contains(QLocale().territory()) ? QPageSize::Letter : QPageSize::A4};
}

QString title() {
    return QObject::tr("Cheat sheet");
}

} // namespace

SheetPrinter::SheetPrinter(QIODevice& device, const QString& subtitle) : m_pdf(&device) {
    m_pdf.setTitle(title());
    m_pdf.setCreator("Vivalab");
    m_pdf.setResolution(pixelsPerInch);
    m_pdf.setPageLayout({localPaper(), QPageLayout::Portrait, {}});
    m_body = QRectF(0, 0, m_pdf.width(), m_pdf.height()) - margins;
    m_painter.begin(&m_pdf);
    drawTitle(subtitle);
    drawFooter();
}

void SheetPrinter::add(const QList<Row>& card) {
    const double height = m_body.height();
    Flow flow = flowRows(card, {m_next.page, m_next.y + 2 * aroundRule}, height);
    if (flow.end.page > m_next.page) {
        Flow fresh = flowRows(card, {m_next.page + 1, 0}, height);
        const bool keepsItWhole = fresh.end.page == m_next.page + 1;
        if (keepsItWhole || m_next.y > 0.75 * height) {
            flow = std::move(fresh);
        }
    }
    if (!flow.slices.isEmpty() && flow.slices.first().at.page == m_page) {
        m_painter.fillRect(QRectF(m_body.left(), m_body.top() + m_next.y + aroundRule + 2, width(), 1),
                           lightTheme().border);
    }
    for (const Slice& slice : std::as_const(flow.slices)) {
        draw(slice);
    }
    m_next = flow.end;
}

void SheetPrinter::drawTitle(const QString& subtitle) {
    const QFont large = textFont(28, QFont::Bold);
    const QFont small = textFont(14);
    constexpr double baseline = 28;
    m_painter.setFont(large);
    m_painter.setPen(lightTheme().text);
    m_painter.drawText(m_body.topLeft() + QPointF(0, baseline), title());
    m_painter.setFont(small);
    m_painter.setPen(lightTheme().muted);
    const QFontMetricsF metrics(small);
    const double room = width() - QFontMetricsF(large).horizontalAdvance(title()) - 30;
    const QString line = metrics.elidedText(subtitle.simplified(), Qt::ElideRight, room);
    m_painter.drawText(m_body.topRight() + QPointF(-metrics.horizontalAdvance(line), baseline), line);
    m_next.y = baseline;
}

void SheetPrinter::drawFooter() {
    const QRectF box(m_body.left(), m_body.bottom() + 18, width(), 20);
    const QFont font = textFont(11);
    render::drawWrapped(m_painter, box, "Vivalab", font, lightTheme().muted);
    render::drawWrapped(m_painter, box, QObject::tr("Page %1").arg(m_page + 1), font, lightTheme().muted,
                        Qt::AlignRight);
}

void SheetPrinter::draw(const Slice& slice) {
    while (m_page < slice.at.page) {
        m_pdf.newPage();
        ++m_page;
        drawFooter();
    }
    m_painter.save();
    m_painter.translate(m_body.topLeft() + QPointF(slice.left, slice.at.y - slice.from));
    if (slice.to - slice.from < slice.piece->height) {
        m_painter.setClipRect(QRectF(0, slice.from, width(), slice.to - slice.from));
    }
    slice.piece->draw(m_painter, slice.from, slice.to);
    m_painter.restore();
}

} // namespace vivalab::exchange
