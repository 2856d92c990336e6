import type { PackageChange, PackageRequest, ProjectChange } from '../core/packages.ts';
import type { Report } from '../core/report.ts';
import type { MarkdownEscaper } from './escaper.ts';
import { bullets, count, folded, paragraphs } from './lists.ts';

/** An installation that the agent took back is no part of the change. */
function changedProjects({ dependencies, changes }: Report): ProjectChange[] {
  const changed = new Set(changes.files.map(({ path }) => path));
  return dependencies?.projects.filter(({ files }) => files.some((path) => changed.has(path))) ?? [];
}

/** As in `left 1.0.0 → 2.0.0`. */
export function describePackage({ name, from, to }: PackageChange, show = (text: string) => text): string {
  const [before, after] = [from, to].map((versions) =>
    versions
      .slice(0, 5)
      .map((each) => show(each))
      .join(', '),
  );
  if (from.length > 0 && to.length > 0) return `${show(name)} ${before === after ? after : `${before} → ${after}`}`;
  if (from.length + to.length === 0) return show(name);
  return `${show(name)} ${from.length === 0 ? `${after}, new` : `${before}, removed`}`;
}

/** As plain text, which is untrusted. */
export function requestedPackages(report: Report): string[] {
  const packages = changedProjects(report).flatMap((project) => project.packages);
  return packages.filter(({ requested }) => requested).map((each) => describePackage(each));
}

export function describeRequest({ name, version }: PackageRequest): string {
  return `${name}@${version ?? 'latest'}`;
}

export function dependenciesSection(report: Report, md: MarkdownEscaper, most: number): string | undefined {
  const requests = report.dependencies?.requests ?? [];
  if (requests.length === 0) return undefined;
  const all = changedProjects(report).flatMap(({ manager, files: [file = ''], packages }) =>
    packages.map((each) => ({ ...each, manager, file })),
  );
  const [requested, others] = [all.filter((each) => each.requested), all.filter((each) => !each.requested)];
  const line = (each: PackageChange): string => describePackage(each, (text) => md.code(text, 150));
  const failed = requests.filter(({ installed }) => !installed).length;
  return paragraphs(
    '### Dependencies',
    requested.length === 0
      ? 'No installed package is part of this change.'
      : bullets(
          requested,
          most * 0.4,
          (each) => `${line(each)} (${md.words(each.manager, 20)}, ${md.code(each.file, 100)})`,
        ),
    others.length > 0 &&
      folded(`${count(others.length, 'other package')} changed too`, bullets(others, most * 0.2, line)),
    folded(
      `${count(requests.length, 'request')} to a registry${failed > 0 ? `, of which ${failed} failed` : ''}`,
      bullets(
        requests,
        most * 0.35,
        (each) => `${md.code(describeRequest(each), 220)}${each.installed ? '' : ' failed'}`,
      ),
    ),
  );
}
