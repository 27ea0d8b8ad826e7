#pragma once

#include <QDialog>
#include <QPushButton>

#include <functional>

namespace vivalab::ui {

/// Opens a dialog that does not block, and deletes itself when closed. `actions` follow Cancel, and each closes it.
QDialog* openDialog(QWidget* parent, const QString& heading, QLayout* content, const QList<QPushButton*>& actions,
                    int width = 420);

/// Asks before something that is hard to take back, without blocking. Cancel is the default.
void confirm(QWidget* parent, const QString& question, const QString& consequence, const QString& verb,
             const std::function<void()>& act);

} // namespace vivalab::ui
