#include "app/ui/widgets/file_choice.h"

#include <QFileDialog>

namespace vivalab::ui {

void chooseFileToSave(QWidget* parent, const QString& baseName, const QList<FileKind>& kinds, const UseFile& use) {
    QStringList filters;
    for (const FileKind& kind : kinds) {
        filters << QString("%1 (*.%2)").arg(kind.name, kind.suffix);
    }
    auto* dialog = new QFileDialog(parent, "Save", QDir::home().filePath(baseName + "." + kinds.front().suffix));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(kinds.front().suffix);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog, kinds, filters](const QString& filter) {
        dialog->setDefaultSuffix(kinds.value(filters.indexOf(filter)).suffix);
    });
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, use);
    dialog->open();
}

void chooseFolder(QWidget* parent, const QString& title, const UseFile& use) {
    auto* dialog = new QFileDialog(parent, title, QDir::homePath());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, use);
    dialog->open();
}

void chooseFileToOpen(QWidget* parent, const FileKind& kind, const UseFile& use) {
    auto* dialog =
        new QFileDialog(parent, "Open", QDir::homePath(),
                        QString("%1 (*.%2);;All files (*)").arg(kind.name, QString(kind.suffix).replace(" ", " *.")));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, use);
    dialog->open();
}

} // namespace vivalab::ui
