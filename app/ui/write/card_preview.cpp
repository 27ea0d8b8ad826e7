#include "app/ui/write/card_preview.h"

#include "app/ui/widgets/card_sections.h"
#include "app/ui/widgets/elements.h"

#include <QScrollBar>

namespace vivalab::ui {

CardPreview::CardPreview() : ReadingColumn(readingWidth, 4) {
    content()->addWidget(paragraph("The card appears here once it has no error.", "muted"));
    QScrollBar* bar = verticalScrollBar();
    connect(bar, &QScrollBar::actionTriggered, this, [this, bar] { m_place = bar->sliderPosition(); });
    // The card grows back a part at a time.
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar] { bar->setValue(m_place); });
}

void CardPreview::showCard(const CardParts& parts) {
    reset();
    auto* list = new GradualList;
    list->add([&] { return parts.question(); });
    addWholeCard(*list, parts);
    content()->addWidget(list);
}

} // namespace vivalab::ui
