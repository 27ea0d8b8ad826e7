#include "app/ui/widgets/hanging_layout.h"

#include <QTextBlock>

namespace vivalab::ui {

// The base class lays a block out on demand, and has no other hook.
QRectF HangingLayout::blockBoundingRect(const QTextBlock& block) const {
    const QRectF plain = QPlainTextDocumentLayout::blockBoundingRect(block);
    QTextLayout* layout = block.layout();
    if (!layout || layout->lineCount() < 2 || layout->lineAt(1).x() > layout->lineAt(0).x()) {
        return plain;
    }
    static const QRegularExpression lead("^[ #-]*");
    const auto depth = static_cast<int>(lead.match(block.text()).capturedLength()) + 2;
    const double left = layout->lineAt(0).x();
    const double width = layout->lineAt(0).width();
    const double pitch = layout->lineAt(1).y() - layout->lineAt(0).y();
    const double hang = std::min(width / 2, layout->lineAt(0).cursorToX(depth) - left);
    layout->beginLayout();
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
        const double indent = line.lineNumber() == 0 ? 0 : hang;
        line.setLeadingIncluded(true);
        line.setLineWidth(width - indent);
        line.setPosition({left + indent, pitch * line.lineNumber()});
    }
    layout->endLayout();
    if (layout->lineCount() != block.lineCount()) {
        QTextBlock(block).setLineCount(layout->lineCount());
        QAbstractTextDocumentLayout* self = document()->documentLayout();
        QTimer::singleShot(0, self, [self] { emit self->documentSizeChanged(self->documentSize()); });
    }
    return QPlainTextDocumentLayout::blockBoundingRect(block);
}

} // namespace vivalab::ui
