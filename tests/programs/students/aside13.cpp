#include <cstdio>
#include <algorithm>
using namespace std;

int n;
int a[10][10];

int f(int d, int used)
{
	if (d > 2 * (n - 1))
		return 0;

	int ret = f(d + 2, used);
	int r = d < n ? 0 : d - n + 1;
	int c = d - r;
	for (; r < n && c >= 0; r++, c--)
	{
		if (a[r][c] == 0)
			continue;
		int bit = 1 << (r - c + n - 1);
		if ((used & bit) == 0)
			ret = max(ret, f(d + 2, used | bit) + 1);
	}
	return ret;
}

int main()
{
	scanf("%d", &n);
	for (int i = 0; i < n; i++)
		for (int j = 0; j < n; j++)
			scanf("%d", &a[i][j]);

	printf("%d\n", f(0, 0) + f(1, 0));
	return 0;
}
