#include "app/common/reading.h"
#include "app/common/text.h"
#include "app/deck/card_writer.h"
#include "app/deck/card_yaml.h"
#include "app/deck/folder_listing.h"
#include "app/deck/limits.h"
#include "app/exchange/apkg/archive.h"
#include "app/exchange/import/steps.h"
#include "app/exchange/import/text.h"
#include "app/markdown/tree.h"

#include <QDir>
#include <QUrl>

#include <map>

namespace vivalab::importing {
namespace {

/// The Obsidian vault or the Logseq graph that holds the path, or the path if it is a folder.
QString vaultOf(const QFileInfo& path) {
    for (QDir folder(path.canonicalFilePath()); !folder.isRoot() && folder.cdUp();) {
        if (folder.exists(".obsidian") || folder.exists("logseq/config.edn")) {
            return folder.path();
        }
    }
    return path.isDir() ? path.canonicalFilePath() : QString();
}

class Adopter {
public:
    Adopter(Source& source, Plan& plan) : m_source(source), m_plan(plan), m_vault(vaultOf(QFileInfo(source.path))) {}

    void adoptImages(QString& text, const deck::Card& card) {
        static const Pattern slip(R"((?<!\\)!\[[^\[\]]*+(?<!\\)\]\(([^()\n]++))");
        // From the last to the first, and once each, since several images may share a definition.
        std::map<qsizetype, std::pair<qsizetype, QString>, std::greater<>> changes;
        markdown::forEach(
            text.contains(u"![") ? markdown::parse(text) : markdown::Node(), [&](const markdown::Node& node) {
                const QString path =
                    node.kind == markdown::Node::Kind::Image ? place(node.text, "image", card) : QString();
                if (!path.isEmpty() && node.target.size() > 0) {
                    const qsizetype bracket = text.at(node.target.begin - 1) == '<' ? 1 : 0;
                    changes[node.target.begin - bracket] = {node.target.size() + 2 * bracket, path};
                } else if (node.kind == markdown::Node::Kind::Text) {
                    for (const Match& match : slip.globalMatch(node.range.of(text).toString())) {
                        refuse("image", match.captured(1), "put its path between < and >", card);
                    }
                }
            });
        for (const auto& [at, change] : changes) {
            text.replace(at, change.first, change.second);
        }
    }

    /// The path within the deck of an "image" or a "recording", or nothing after a warning.
    QString place(const QString& reference, const QString& kind, const deck::Card& card) {
        static const Pattern earlierDigits("-[0-9a-f]{8}$");
        const QFileInfo name(QUrl::fromPercentEncoding(reference.toUtf8()));
        const QString suffix = name.suffix().toLower();
        QString& path = m_places[QStringList{card.where.file, card.deckFolder, kind, reference}];
        try {
            if (reference.contains(u"://") || reference.startsWith(u"data:")) {
                throw Refusal("cards show only images that are files");
            }
            if (!QString(kind == u"image" ? "png jpg jpeg gif webp svg" : "json").split(' ').contains(suffix)) {
                throw Refusal(kind == u"image" ? "it is not a PNG, JPEG, GIF, WebP or SVG" : "it is not JSON");
            }
            if (path.isEmpty()) {
                const Attachment held = m_source.media.value(reference, m_source.media.value(name.filePath()));
                const Attachment bytes = held ? held : find(reference, name.filePath(), card);
                // Named by its content, so that two files' "figure.png" can share a deck.
                path = kind + "s/" + deck::slug(name.completeBaseName().remove(earlierDigits)) + '-' +
                       fingerprint(bytes(), 8) + '.' + suffix;
                m_plan.attachments.insert(path, bytes);
            }
        } catch (const Refusal& refusal) {
            refuse(kind, reference, refusal.what(), card);
        }
        return path;
    }

private:
    void refuse(const QString& kind, const QString& reference, const QString& reason, const deck::Card& card) {
        m_source.report.warn(card.where, "the " + kind + ' ' + deck::quote(reference) + " will not show: " + reason);
    }

    Attachment find(const QString& reference, const QString& decoded, const deck::Card& card) {
        if (apkg::isPackage(card.where.file)) {
            throw Refusal("the package does not hold it");
        }
        const QDir folder(QFileInfo(card.where.file).dir().canonicalPath());
        const QFileInfoList near{QFileInfo(folder, reference), QFileInfo(folder, decoded),
                                 QFileInfo(folder, "collection.media/" + decoded),
                                 card.deckFolder.isEmpty() ? QFileInfo() : QFileInfo(card.deckFolder + '/' + decoded)};
        const auto beside = std::ranges::find_if(near, &QFileInfo::isFile);
        const QFileInfo found = beside == near.end() ? findInVault(decoded) : *beside;
        if (!found.filePath().startsWith(':') &&
            !deck::staysInside(found.filePath(), m_vault.isEmpty() ? folder.path() : m_vault)) {
            // A path such as ../art/a.png says where it goes. A link does not.
            if (found.canonicalFilePath() != QDir::cleanPath(found.filePath())) {
                throw Refusal("a link leads out of this file's folder, to " + found.canonicalFilePath());
            }
            m_source.report.warn(card.where,
                                 "an image is copied from outside this file's folder: " + found.canonicalFilePath());
        }
        return [file = found.filePath()] {
            const auto [bytes, failure] = readBytes(file, deck::limits::fileBytes, "it is too large");
            return failure ? throw Refusal(file + ": " + *failure) : bytes;
        };
    }

    /// Obsidian names a file by as much of the end of its path as tells it from the others.
    QFileInfo findInVault(const QString& name) {
        if (!m_vault.isEmpty() && m_vaultFiles.isEmpty()) {
            deck::listTree(m_vault, [&](const deck::Listing& listing) {
                m_source.progress.at(0, 1);
                std::ranges::for_each(listing.entries, [&](const QFileInfo& each) {
                    m_vaultFiles.insert(each.fileName().toLower(), each.filePath());
                });
                return true;
            });
        }
        QStringList found = m_vaultFiles.values(QFileInfo(name).fileName().toLower());
        const QString atRoot = m_vault + '/' + name;
        found = found.contains(atRoot) ? QStringList{atRoot} : found.filter('/' + name, Qt::CaseInsensitive);
        if (found.size() != 1) {
            throw Refusal(found.isEmpty() ? "there is no such file beside this one" : "several files have that name");
        }
        return QFileInfo(found.first());
    }

    Source& m_source;
    Plan& m_plan;
    QString m_vault;
    QMultiHash<QString, QString> m_vaultFiles;
    std::map<QStringList, QString> m_places;
};

} // namespace

void adoptAttachments(Source& source, Plan& plan) {
    Adopter adopter(source, plan);
    for (qsizetype done = 0; deck::Card & card : source.cards) {
        source.progress.at(done++, source.cards.size());
        for (QString* text : card.isSetExercise() ? QList<QString*>() : textsOf(card)) {
            adopter.adoptImages(*text, card);
        }
        for (deck::Claim& claim : card.claims) {
            const QString path =
                claim.recorded.isEmpty() ? QString() : adopter.place(claim.recorded, "recording", card);
            claim.recorded = path.isEmpty() ? claim.recorded : path;
        }
    }
}

QStringList Plan::attachmentsOf(const deck::Card& card) const {
    static const Pattern adopted(R"((?:images|recordings)/[^\s/().]*+\.[a-z]++)");
    QStringList paths;
    for (const Match& match : adopted.globalMatch(attachments.isEmpty() ? QString() : deck::toYaml(card))) {
        paths.append(match.captured());
    }
    paths.removeIf([&](const QString& path) { return !attachments.contains(path); });
    return paths;
}

} // namespace vivalab::importing
