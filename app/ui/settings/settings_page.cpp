#include "app/ui/settings/settings_page.h"

#include "app/coding/test_run.h"
#include "app/ui/plan/plan_form.h"
#include "app/ui/settings/data_card.h"
#include "app/ui/settings/listening_card.h"
#include "app/ui/settings/recording_card.h"
#include "app/ui/style/appearance.h"
#include "app/ui/widgets/choice_bar.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/gradual_list.h"

#include <QLineEdit>
#include <QScrollBar>

namespace vivalab::ui {

SettingsPage::SettingsPage(Shell& shell) : m_shell(shell), m_forms(column({})) {
    auto* dataCard = new DataCard(shell.workspace);
    content()->addLayout(column({label("Settings", "title"), m_forms, label("Your data", "heading"), dataCard}, 14));
    // The forms above it are built anew after a restore, which must not scroll its result away.
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, [this, dataCard] {
        if (isVisible() && dataCard->isAncestorOf(focusWidget())) {
            scrollTo(focusWidget());
        }
    });
    // A restore or another copy may change the settings behind the form.
    connect(&shell.workspace, &study::Workspace::changed, this, [this] {
        if (isVisible() && m_shell.workspace.settings() != m_shown) {
            showEvent(nullptr);
        }
    });
    connect(&shell.workspace, &study::Workspace::cardsChanged, this, [this] {
        if (isVisible()) {
            showEvent(nullptr);
        }
    });
}

void SettingsPage::showEvent(QShowEvent* /*event*/) {
    m_shown = m_shell.workspace.settings();
    clear(m_forms);
    auto* list = new GradualList;
    list->add([this] { return planCard(); });
    list->addHeading("Reading");
    list->add(lookCard);
    list->addHeading("Answering aloud");
    list->add([this] { return recordingCard(m_shell); });
    list->addHeading("Marking");
    list->add([this] { return listeningCard(m_shell.listener.shelf()); });
    list->addHeading("Coding");
    list->add([this] { return pythonCard(); });
    m_forms->addWidget(list);
    m_forms->addSpacing(12);
}

QWidget* SettingsPage::planCard() {
    using study::Settings;
    auto* form = new PlanForm(m_shell.workspace);
    auto* length = new ChoiceBar("usualLength", {"Basics", "Solid"});
    length->setCurrent(static_cast<int>(m_shown.length));
    QSpinBox* retention = named("retention", numberBox("Retention", qRound(100 * Settings::leastRetention),
                                                       qRound(100 * Settings::mostRetention), "%"));
    retention->setValue(qRound(100 * m_shown.retention));
    QSpinBox* dayStart = named("dayStart", numberBox("Hour at which a day starts", 0, 23, ":00"));
    dayStart->setValue(m_shown.dayStartHour);

    QMap<QString, QCheckBox*> rounds;
    QBoxLayout* roundBoxes = row({}, 14);
    for (const deck::Kind kind : {deck::Kind::Design, deck::Kind::Estimate, deck::Kind::Debug, deck::Kind::Code}) {
        const QString name = deck::kindName(kind);
        rounds[name] = named("plans." + name, new QCheckBox(study::roundTitle(kind)));
        rounds[name]->setChecked(!m_shown.skips(kind));
        roundBoxes->addWidget(rounds[name]);
    }
    roundBoxes->addStretch();
    const auto save = [=, this] {
        m_shown = form->settings();
        m_shown.skippedRounds = rounds.keys();
        m_shown.skippedRounds.removeIf([&](const QString& name) { return rounds[name]->isChecked(); });
        m_shown.length = static_cast<study::AnswerLength>(length->current());
        m_shown.retention = retention->value() / 100.0;
        m_shown.dayStartHour = dayStart->value();
        m_shell.workspace.saveSettings(m_shown);
    };
    for (const QCheckBox* box : std::as_const(rounds)) {
        connect(box, &QCheckBox::clicked, this, save);
    }
    connect(form, &PlanForm::edited, this, save);
    connect(length, &ChoiceBar::chosen, this, save);
    connect(retention, &QSpinBox::valueChanged, this, save);
    connect(dayStart, &QSpinBox::valueChanged, this, save);
    return cardFrame(column(
        {form,
         column({formRow("Other rounds", "With a role, these get their share of the days.", nullptr), roundBoxes}, 6),
         formRow("Usual answer", "The one that a session starts with.", length),
         formRow("Retention", "With no interview ahead, a card comes back when your recall falls to this.", retention),
         formRow("A day starts at", "Practice before this hour counts for the day before.", dayStart)},
        16));
}

QWidget* SettingsPage::pythonCard() {
    auto* path = named("python", new QLineEdit(m_shell.preferences.value(coding::pythonSetting).toString()));
    path->setAccessibleName("Python");
    path->setPlaceholderText("The first on the path with NumPy");
    fixWidth(path, 280);
    connect(path, &QLineEdit::textChanged, this,
            [this](const QString& typed) { m_shell.preferences.setValue(coding::pythonSetting, typed.trimmed()); });
    return cardFrame(column({formRow("Python", "The program that runs your solutions. It needs NumPy.", path)}));
}

QWidget* SettingsPage::lookCard() {
    Appearance& appearance = Appearance::shared();
    QSpinBox* zoom = named("zoom", numberBox("Text size", Appearance::leastZoom, Appearance::mostZoom, "%"));
    zoom->setSingleStep(Appearance::zoomStep);
    followZoom(zoom, 100, [zoom](int percent) { zoom->setValue(percent); });
    connect(zoom, &QSpinBox::valueChanged, &appearance, &Appearance::setZoom);
    return cardFrame(
        column({formRow("Text size",
                        "Controls follow it as far as the window has room. " + keyName(Qt::CTRL | Qt::Key_Plus) +
                            " and " + keyName(Qt::CTRL | Qt::Key_Minus) + " change it.",
                        zoom)}));
}

} // namespace vivalab::ui
