// Run by npm before packing, and on installing from git.
import { execSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

// To prepare a global install from git, npm links its temporary clone where the package belongs.
// It then unpacks through that link and deletes the clone. A real folder keeps the package,
// which bundles its server so that nothing else is unpacked there meanwhile.
if (process.env.npm_config_global === 'true' && process.cwd().includes('git-clone')) {
  const home = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'not-quite-dead');
  // npm's own step still needs the link; the packing that follows it does not.
  const packing = !process.env._PACOTE_NO_PREPARE_;
  if (
    packing &&
    existsSync(home) &&
    lstatSync(home).isSymbolicLink() &&
    realpathSync(home) === realpathSync('.')
  ) {
    unlinkSync(home);
    mkdirSync(home);
  }
}

execSync('node scripts/install.js && npm run build', {
  stdio: ['ignore', process.stderr, 'inherit'],
});
