#pragma once

#include <QPlainTextDocumentLayout>

namespace vivalab::ui {

/// Starts the rest of a wrapped line under its own text, so that wrapping does not look like a change of indentation.
class HangingLayout : public QPlainTextDocumentLayout {
public:
    using QPlainTextDocumentLayout::QPlainTextDocumentLayout;

    QRectF blockBoundingRect(const QTextBlock& block) const override;
};

} // namespace vivalab::ui
