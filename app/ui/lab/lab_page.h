#pragma once

#include "app/ui/shell.h"

#include <QStackedWidget>

namespace vivalab::ui {

class ChoiceBar;

/// The catalogue of simulations or the probe of real models, and over them the demo that is open, if any.
class LabPage : public QStackedWidget, public Revisitable {
public:
    explicit LabPage(Shell& shell);

    /// A demo's id, the probe, or nothing for the catalogue.
    QString subject() const override { return m_subject; }
    void revisit(const QString& subject) override;

private:
    void request(const QString& subject);

    Shell& m_shell;
    QStackedWidget* m_sections;
    ChoiceBar* m_choice;
    QString m_subject;
};

} // namespace vivalab::ui
