#pragma once

#include "app/ui/widgets/card_parts.h"
#include "app/ui/widgets/reading_column.h"

namespace vivalab::ui {

/// One card, whole, that can be replaced by its next version without losing the reader's place.
class CardPreview : public ReadingColumn {
public:
    CardPreview();

    void showCard(const CardParts& parts);

private:
    int m_place = 0;
};

} // namespace vivalab::ui
