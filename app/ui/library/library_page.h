#pragma once

#include "app/ui/card/card_parts.h"
#include "app/ui/shell.h"

#include <QComboBox>
#include <QJsonObject>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTimer>

namespace vivalab::ui {

class CardList;
class ReadingColumn;

/// Lists and searches the cards, and shows one whole.
class LibraryPage : public QWidget, public Revisitable {
public:
    explicit LibraryPage(Shell& shell);

    void focusSearch();
    void showOnly(study::CardFilter::Kind kind);
    QString subject() const override;
    void revisit(const QString& cardId) override;
    void showProblems();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void fitPanes();
    void listDecks();
    void followCards();
    QWidget* headerOf(const CardParts& parts);
    QWidget* noteOnReplacement();
    QLayout* asideChoices(const QString& cardId);
    enum class Keep { Selection, Nothing };

    void search(Keep keep = Keep::Selection);
    deck::Match matchIn(const deck::Card& card);
    QString passageOf(const deck::Card& card);
    void showCurrent();

    Shell& m_shell;
    const deck::Library& m_library;
    QLineEdit* m_search;
    QComboBox* m_deck;
    QComboBox* m_kind;
    QLabel* m_count;
    QPushButton* m_practiseAll;
    CardList* m_list;
    QWidget* m_listPane;
    ReadingColumn* m_reader;
    QPushButton* m_problems;
    QTimer m_afterTyping;
    QHash<QString, deck::Match> m_matches; ///< Of the present search, by card.
    QJsonObject m_shown; ///< The card in the reader, as JSON and with its file, to tell when it has changed.
    bool m_showingProblems = false;
    bool m_showingOriginal = false; ///< The bundled card that the current one replaces.
};

} // namespace vivalab::ui
