#include "app/ui/card/card_list.h"

#include "app/deck/exercises/design.h"
#include "app/evidence/reading.h"
#include "app/markdown/plain_text.h"
#include "app/ui/card/card_parts.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/entry_rows.h"

namespace vivalab::ui {
class CardList::Model : public QAbstractListModel {
public:
    Model(const deck::Library& library, QObject* parent) : QAbstractListModel(parent), m_live(library) {}

    void setIndices(const QList<int>& indices, bool grouped) {
        beginResetModel();
        m_library = m_live;
        m_grouped = grouped;
        m_indices = indices;
        endResetModel();
    }

    const deck::Card& card(int row) const {
        const qsizetype part = m_indices[row] - m_library.cards.size();
        return part < 0 ? m_library.cards[m_indices[row]] : m_library.parts[part];
    }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_indices.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        constexpr int longestShown = 400;
        const deck::Card& shown = card(index.row());
        if (role == Qt::DisplayRole || role == Qt::AccessibleTextRole) {
            return shown.isPart() ? promptOf(m_library, shown)
                                  : markdown::plainText(shown.heading().left(longestShown));
        }
        if (role == detailRole && describe) {
            return describe(shown);
        }
        if (role == detailRole) {
            QStringList parts{capitalized(shown.difficulty), m_library.replaced.contains(shown.id)
                                                                 ? "Replaces a bundled card"
                                                             : m_grouped ? evidenceOf(shown)
                                                                         : m_library.titleOf(shown.deck)};
            parts.removeAll(QString());
            return parts.join(" · ");
        }
        if (role == groupRole && m_grouped && (index.row() == 0 || card(index.row() - 1).deck != shown.deck)) {
            return m_library.titleOf(shown.deck);
        }
        return {};
    }

    Describe describe;

private:
    static QString evidenceOf(const deck::Card& card) {
        if (card.exercise) {
            return QString("%1 min").arg(deck::minutesOf(card));
        }
        const auto calculated = std::ranges::count_if(card.claims, evidence::isCalculated);
        const auto simulated =
            std::ranges::count(card.claims, deck::ClaimKind::Simulated, &deck::Claim::kind) - calculated;
        return simulated > 0           ? counted(simulated, "simulated claim")
               : calculated > 0        ? counted(calculated, "calculated claim")
               : card.claims.isEmpty() ? "Not verified"
                                       : "Not simulated";
    }

    const deck::Library& m_live;
    deck::Library m_library; ///< As it was when the indices were given.
    QList<int> m_indices;
    bool m_grouped = false;
};

CardList::CardList(const deck::Library& library) : m_model(new Model(library, this)) {
    setAccessibleName("Cards");
    setModel(m_model);
    drawAsEntries(*this, Title::TwoLines);
}

void CardList::setDetail(const Describe& describe) {
    m_model->describe = describe;
}

void CardList::setCards(const QList<int>& indices, bool grouped, bool fromTheTop) {
    const QString before = currentCard() && !fromTheTop ? currentCard()->id : QString();
    m_model->setIndices(indices, grouped);
    setUniformItemSizes(!grouped);
    select(before);
    if (indices.isEmpty()) {
        emit currentCardChanged();
    } else if (!currentCard()) {
        setCurrentIndex(m_model->index(0));
    }
}

QList<deck::Card> CardList::cards() const {
    QList<deck::Card> listed;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        listed << m_model->card(row);
    }
    return listed;
}

void CardList::select(const QString& cardId) {
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (m_model->card(row).id == cardId) {
            setCurrentIndex(m_model->index(row));
        }
    }
}

const deck::Card* CardList::currentCard() const {
    return currentIndex().isValid() ? &m_model->card(currentIndex().row()) : nullptr;
}

void CardList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    emit currentCardChanged();
}

} // namespace vivalab::ui
